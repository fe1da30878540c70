import { useEffect, useEffectEvent } from 'react';
import type { Result } from '../../core/refusal.ts';
import { readShareCode, shareCode } from './share-code.ts';

const MARK = '#share=';

/** The thing itself travels in the link's fragment, which no server sees. */
export const sharePath = (screen: string, json: unknown): string => screen + MARK + shareCode(json);

/** Calls back once with what a share link brought, and takes it off the address so that a reload keeps later edits. */
export function useShared(onShared: (json: Result<unknown>) => void): void {
  const take = useEffectEvent(() => {
    if (!location.hash.startsWith(MARK)) return;
    const code = location.hash.slice(MARK.length);
    history.replaceState(history.state, '', location.pathname + location.search);
    onShared(readShareCode(code));
  });
  useEffect(() => {
    const listener = () => take();
    listener();
    addEventListener('hashchange', listener);
    return () => removeEventListener('hashchange', listener);
  }, []);
}
