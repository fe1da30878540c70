import type { Library } from './book.ts';

const LOADERS: Record<string, () => Promise<{ library: Library }>> = {
  galaxy: () => import('./galaxy/book.ts'),
  warcards: () => import('./warcards/book.ts'),
  campaign: () => import('./campaign/book.ts'),
};

const loading = new Map<string, Promise<{ library: Library }>>();

/** React needs the same promise on each render. */
export function libraryOf(game: string): Promise<{ library: Library }> {
  if (!loading.has(game)) loading.set(game, LOADERS[game]!());
  return loading.get(game)!;
}
