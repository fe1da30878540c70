import type { Viewer } from '../../core/seat.ts';
import { CHAT_PAGE, type ChatLine } from '../../wire/online.ts';
import type { Store } from '../store/store.ts';
import type { Head, Room } from '../store/stored.ts';

const mayRead = ({ places }: Room, viewer: Viewer, { number, seat, to }: ChatLine): boolean =>
  !to || (viewer !== null && [seat, ...to].includes(viewer) && number > (places[viewer]!.chatFrom ?? 0));

/** The latest page of the lines that a viewer may read, among those numbered above `after` and up to `upTo`. */
export async function chatFor(
  store: Store,
  { id, room }: Pick<Head, 'id' | 'room'>,
  viewer: Viewer,
  after: number,
  upTo: number,
) {
  const lines: ChatLine[] = [];
  for (let last = upTo; last > after && lines.length < CHAT_PAGE; last -= CHAT_PAGE) {
    const page = await store.chat(id, Math.max(after, last - CHAT_PAGE), last);
    lines.unshift(...page.filter((line) => mayRead(room, viewer, line)));
  }
  return lines.slice(-CHAT_PAGE);
}
