import { parse } from '../../core/parse.ts';
import { refuse, refused, type Result } from '../../core/refusal.ts';
import { mapSchema, type GalaxyMap } from '../../games/galaxy/map.ts';

const MAX_KILOBYTES = 900;
export const MAX_MAP_BYTES = MAX_KILOBYTES * 1024;

/** Reads a map in our own JSON format, in UTF-8 or UTF-16. */
export function readMapFile(bytes: Uint8Array): Result<GalaxyMap> {
  if (bytes.length > MAX_MAP_BYTES) return refused(refuse(null, 'mapTooLarge', { max: MAX_KILOBYTES }));
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  try {
    return parse(mapSchema, JSON.parse(new TextDecoder(encoding).decode(bytes)), 'notAMap');
  } catch (error) {
    return refused(refuse(null, 'notAMap', { detail: (error as Error).message }));
  }
}
