import { useEffect, useEffectEvent } from 'react';

/** With Ctrl, a letter's case says whether Shift is held: Caps Lock and macOS both report it otherwise. */
export function combinationOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key;
  return `Ctrl+${key.length > 1 ? key : shiftKey ? key.toUpperCase() : key.toLowerCase()}`;
}

/**
 * Answers a key anywhere on the screen, unless a dialog is open. `Ctrl+` also stands for the Command key. A text field
 * keeps every key but `Ctrl+s`, for which it has no use.
 */
export function useKey(combination: string, onPress: () => unknown): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (combinationOf(event) !== combination || event.repeat || document.querySelector('dialog[open]')) return;
    const typing = (event.target as Element).matches('textarea, input:is([type=text], [type=search], :not([type]))');
    if (typing && combination !== 'Ctrl+s') return;
    event.preventDefault();
    onPress();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
