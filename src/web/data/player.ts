import { recall, remember } from './storage.ts';

/** Who is signed in on this device, and its token. */
export interface Player {
  id: string;
  token: string;
  /** Whether this device is notified of the player's turns, which holds for all their matches. */
  pushed?: boolean;
}

export function playerHere(): Player | null {
  const player = recall('player') as Partial<Player> | null;
  return typeof player?.id === 'string' && typeof player.token === 'string' ? (player as Player) : null;
}

export const setPlayer = (player: Player | null): void =>
  void remember('player', player && { id: player.id, token: player.token });

export const notePushed = (pushed: boolean): void => void remember('player', { ...playerHere(), pushed });
