import { ICONS, SPELL_NAMES, TRAITS, type Icon, type RosterLine, type UnitKind } from '../../games/warcards/index.ts';
import { MAX_CASTS } from '../../games/warcards/roster.ts';
import { quoted } from '../remark.ts';
import type { Cell } from '../spreadsheet/grid.ts';
import { failAt, placeOf, wholeIn, wholeOf, wordsOf } from './cells.ts';
import type { Lexicon } from './lexicon.ts';
import type { Cells } from './row.ts';
import type { Tally } from './tally.ts';
import { ICON_WORDS, SPELL_WORDS, TRAIT_WORDS } from './vocabulary.ts';

function iconsOf(cell: Cell): Icon[] {
  const { ids, unknown } = wordsOf(cell, ICON_WORDS);
  return unknown.length > 0 ? failAt(cell, 'notIcons') : [...new Set(ids)];
}

/** What a row says in words: icons, traits and spells. Prose in place of a trait or a spell comes back as `notes`. */
export function marksOf(
  { morale, icon, traits, spells }: Cells,
  stock: UnitKind | undefined,
  tally: Tally,
): Partial<RosterLine> {
  const marks: Partial<RosterLine> = {};
  if (morale) {
    const icons = wholeIn(morale.text) === undefined ? iconsOf(morale) : [];
    marks.morale = icons.length > 0 ? icons : wholeOf(morale, ICONS.length, 1);
  }
  const icons = icon ? iconsOf(icon) : [];
  if (icons.length > 1) failAt(icon!, 'oneIcon');
  marks.icon = icons[0];

  const prose: string[] = [];
  function known<Id extends string>(cell: Cell, lexicon: Lexicon<Id>, all: readonly Id[]): Id[] {
    const { ids, unknown } = wordsOf(cell, lexicon);
    if (unknown.length === 0) return ids;
    tally.warn('unknownWords', { text: quoted(unknown.join(', ')), known: all.join(', ') }, placeOf(cell));
    prose.push(cell.text);
    return ids;
  }

  if (traits) {
    const given = known(traits, TRAIT_WORDS, TRAITS);
    const usual = stock?.traits ?? [];
    // Prose may well describe the catalogue's own trait, so it takes none away.
    marks.traits = [...new Set([...(prose.length > 0 ? usual : []), ...given])];
    const lost = usual.filter((trait) => !marks.traits!.includes(trait));
    if (lost.length > 0) tally.warn('traitsLost', { name: stock!.name, lost: lost.join(', ') }, placeOf(traits));
  }
  if (spells) marks.spells = known(spells, SPELL_WORDS, SPELL_NAMES);
  if (marks.spells && marks.spells.length > MAX_CASTS) failAt(spells!, 'tooManyCasts', { max: MAX_CASTS });
  return { ...marks, notes: prose.join('; ') };
}
