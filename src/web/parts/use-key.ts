import { useEffect, useEffectEvent } from 'react';

/** Answers a key anywhere on the screen, unless a dialog is open. `Ctrl+` also stands for the Command key. */
export function useKey(combination: string, onPress: () => unknown): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const pressed = `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.key}`;
    const typing = (event.target as Element).matches('textarea, input:is([type=text], [type=search], :not([type]))');
    if (pressed !== combination || event.repeat || typing || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    onPress();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
