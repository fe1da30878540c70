// The ready-made war: five battles against a goblin invasion, each chosen by how the earlier ones went.
import { along, on } from '../content/scenarios.ts';
import type { Roster } from '../roster.ts';
import type { FieldOptions, MoveOf, WarSetup } from './moves.ts';
import { battlesOf, type War } from './state.ts';

export const PLAYER = 0;
export const INVADER = 1;
export const STORY_LENGTH = 5;

/** Gives a name or a sentence of the story, in the player's language. */
export type Wording = (key: string) => string;

interface Chapter {
  /** Who attacks. */
  by: number;
  terrain: FieldOptions['terrain'];
  castle?: number;
  /** What each realm's friends send it beforehand, in gold bars. */
  aid: [player: number, invader: number];
}

const FORD = along('river', [5, 0], [6, 1], [8, 3], [9, 4]);

const CHAPTERS = {
  ford: { by: INVADER, terrain: [...FORD, ...on('hills', 13)], aid: [0, 0] },
  hills: { by: INVADER, terrain: on('hills', 6, 8, 12), aid: [9, 0] },
  woods: { by: PLAYER, terrain: on('forest', 5, 8, 11, 13), aid: [8, 6] },
  walls: { by: INVADER, terrain: on('forest', 5), castle: 4, aid: [0, 14] },
  crossroads: { by: PLAYER, terrain: [...on('hills', 5), ...on('forest', 9)], aid: [12, 6] },
  pass: { by: PLAYER, terrain: [...along('cliff', [10, 5], [14, 9]), ...on('hills', 5, 9, 12)], aid: [8, 8] },
  villages: { by: INVADER, terrain: [...on('fortification', 11, 13), ...on('forest', 9)], aid: [9, 0] },
  fen: { by: PLAYER, terrain: [...on('swamp', 6, 8, 12), ...on('forest', 10)], aid: [8, 8] },
  keep: { by: INVADER, terrain: on('hills', 7), castle: 6, aid: [2, 12] },
  ashField: { by: INVADER, terrain: [...on('hills', 5, 8), ...on('swamp', 7)], aid: [10, 10] },
  hold: { by: PLAYER, terrain: on('hills', 5, 9), castle: 3, aid: [10, 8] },
} satisfies Record<string, Chapter>;
export type ChapterId = keyof typeof CHAPTERS;

/** For each battle: where it is fought when the player is behind, level and ahead. */
const COURSE: readonly (readonly [ChapterId, ChapterId, ChapterId])[] = [
  ['ford', 'ford', 'ford'],
  ['hills', 'hills', 'woods'],
  ['walls', 'crossroads', 'pass'],
  ['villages', 'villages', 'fen'],
  ['keep', 'ashField', 'hold'],
];

/** -1, 0 or 1: whether the player has lost more battles than he has won, as many, or fewer. */
export const leadIn = (war: War): number =>
  Math.sign(
    battlesOf(war).reduce(
      (lead, { winner, realms }) => lead + (winner === null ? 0 : realms[winner] === PLAYER ? 1 : -1),
      0,
    ),
  );

/** Null once all five are fought. */
export const chapterIn = (war: War): ChapterId | null => COURSE[battlesOf(war).length]?.[leadIn(war) + 1] ?? null;

/** By realm, before the next battle. Only the ready-made war has any. */
export function aidIn(war: War): number[] | undefined {
  const chapter = war.story && chapterIn(war);
  return chapter ? CHAPTERS[chapter].aid : undefined;
}

export function planOf(chapter: ChapterId, word: Wording, home: number[] = []): MoveOf<'plan'> {
  const { by, terrain, castle }: Chapter = CHAPTERS[chapter];
  const [name, tale] = [word(`${chapter}.name`), word(`${chapter}.tale`)];
  return {
    type: 'plan',
    name,
    tale,
    realms: [by, 1 - by],
    home,
    field: { columns: 5, stackLimit: 3, terrain, castle },
  };
}

/** What each realm musters when a bot keeps it, over and over. */
export const RECRUITS = [
  ['Infantry', 'Archers', 'Knights', 'Pikemen', 'Archers', 'Elite infantry', 'Artillerists'],
  ['Goblin raiders', 'Wolf riders', 'Trolls', 'Goblin archers', 'Gnoll infantry', 'Goblin raiders', 'Goblin cavalry'],
];

export function storySetup(word: Wording): WarSetup {
  const defenders: Roster['units'] = [
    { name: 'Knights', hero: { name: word('regent'), class: 'warrior', level: 7, commander: true } },
    { name: 'Elite infantry', hero: { name: word('wizard'), class: 'wizard', level: 5 } },
    { name: 'Infantry', count: 2 },
    { name: 'Pikemen', count: 2 },
    { name: 'Archers', count: 2 },
  ];
  const invaders: Roster['units'] = [
    { name: 'Trolls', hero: { name: word('warlord'), class: 'warrior', level: 10, commander: true } },
    { name: 'Gnoll infantry', hero: { name: word('shaman'), class: 'priest', level: 7 } },
    { name: 'Trolls', count: 2 },
    { name: 'Wolf riders', count: 3 },
    { name: 'Goblin raiders', count: 4 },
    { name: 'Goblin archers', count: 2 },
  ];
  return {
    story: 'goblinInvasion',
    opening: [
      { type: 'note', text: word('opening') },
      { type: 'found', name: word('realm'), treasury: 10, income: 24 },
      { type: 'enlist', realm: PLAYER, roster: { format: 2, units: defenders }, paid: false },
      { type: 'found', name: word('horde'), treasury: 0, income: 26 },
      { type: 'enlist', realm: INVADER, roster: { format: 2, units: invaders }, paid: false },
    ],
  };
}
