import { useEffect, useEffectEvent } from 'react';

/** Takes text that is pasted anywhere but into a field or a dialog. */
export function usePaste(onText: (text: string) => unknown): void {
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const text = clipboardData?.getData('text/plain') ?? '';
    const typing = target instanceof Element && target.matches('input, textarea');
    if (text.trim() && !typing && !document.querySelector('dialog[open]')) onText(text);
  });
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
}
