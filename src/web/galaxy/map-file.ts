import { parse } from '../../core/parse.ts';
import { refuse, refused, type Result } from '../../core/refusal.ts';
import { decodeText } from '../../formats/text.ts';
import { mapSchema, type GalaxyMap } from '../../games/galaxy/map.ts';

const MAX_KILOBYTES = 900;
export const MAX_MAP_BYTES = MAX_KILOBYTES * 1024;

/** Reads a map in our own JSON format. */
export function readMapFile(bytes: Uint8Array): Result<GalaxyMap> {
  if (bytes.length > MAX_MAP_BYTES) return refused(refuse(null, 'mapTooLarge', { max: MAX_KILOBYTES }));
  try {
    return parse(mapSchema, JSON.parse(decodeText(bytes)), 'notAMap');
  } catch (error) {
    return refused(refuse(null, 'notAMap', { detail: (error as Error).message }));
  }
}
