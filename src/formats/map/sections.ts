import { accepted, type Result } from '../../core/refusal.ts';
import { MAP_LIMITS } from './limits.ts';
import { refusedMap, type Warn } from './notes.ts';

export interface Line {
  line: number;
  text: string;
}

export type Sections = Record<'head' | 'continents' | 'territories' | 'borders', Line[]>;

/** Headings as the two games write them, and as programs that imitate them do. */
const HEADINGS = new Map<string, keyof Sections | 'pictures'>([
  ['map', 'head'],
  ['files', 'pictures'],
  ['continents', 'continents'],
  ['continent', 'continents'],
  ['countries', 'territories'],
  ['country', 'territories'],
  ['territories', 'territories'],
  ['territory', 'territories'],
  ['borders', 'borders'],
  ['border', 'borders'],
  ['neighbours', 'borders'],
  ['neighbors', 'borders'],
]);

/** What follows a heading is a comment, or the empty cells of a spreadsheet. */
const HEADING = /^\[([^\]]{1,40})\][\s,]*(?:;.*)?$/;
const COMMENT = /^(;|\/\/|#(\s|#|$))/;

/** The lines of a `.map` file under each heading, without blank lines and comments. */
export function sectionsOf(whole: string, warn: Warn): Result<Sections> {
  const sections: Sections = { head: [], continents: [], territories: [], borders: [] };
  let current: Line[] = sections.head;
  let kept = 0;
  // DOS editors end a file with Ctrl+Z.
  const lines = whole.replaceAll('\x1a', '').split(/\r\r\n|\r\n|[\r\n]/);
  for (const [index, written] of lines.entries()) {
    const [line, text] = [index + 1, written.trim()];
    if (!/[^\s,]/.test(text) || COMMENT.test(text)) continue;
    if (++kept > MAP_LIMITS.lines) return refusedMap('tooManyLines', { line, max: MAP_LIMITS.lines });
    const heading = HEADING.exec(text)?.[1]?.trim();
    if (heading === undefined) {
      current.push({ line, text });
      continue;
    }
    const section = HEADINGS.get(heading.toLowerCase());
    if (!section) warn('unknownHeading', { line, heading });
    current = section && section !== 'pictures' ? sections[section] : [];
  }
  if (sections.territories.length === 0)
    return refusedMap(sections.continents.length + sections.borders.length > 0 ? 'noTerritories' : 'notAMapFile');
  for (const [list, code] of [
    [sections.territories, 'tooManyPlanets'],
    [sections.continents, 'tooManySectors'],
  ] as const) {
    const extra = list[MAP_LIMITS.planets];
    if (extra) return refusedMap(code, { line: extra.line, max: MAP_LIMITS.planets });
  }
  return accepted(sections);
}
