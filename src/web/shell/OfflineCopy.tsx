import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { keepOffline } from '../data/worker.ts';

/** The screens that need no server. */
const OFFLINE = /^\/(table|learn|m\/here-\w+)(\/|$)/;

/** Has the browser keep the page, once its player opens a screen that works offline. */
export function OfflineCopy() {
  const [path] = useLocation();
  useEffect(() => {
    if (OFFLINE.test(path)) keepOffline();
  }, [path]);
  return null;
}
