import { recall, remember } from '../storage.ts';

export const soundIsOn = (): boolean => recall('sound') !== false;

export const setSound = (on: boolean): void => void remember('sound', on);

let audio: AudioContext | undefined;

/** Two soft rising notes. A browser keeps a page silent until it has been touched once. */
export function chime(): void {
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [note, frequency] of [659, 988].entries()) {
    const at = audio.currentTime + note * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(0.12, at + 0.02)
      .exponentialRampToValueAtTime(0.001, at + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.6);
  }
}
