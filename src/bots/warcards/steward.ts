// W28: what a bot does with a realm between battles, and with a battle that is left to the bots.
import { FORMAT } from '../../games/warcards/roster.ts';
import { upkeepOf, warCards, type Roster, type Rules, type WarCards } from '../../games/warcards/index.ts';
import {
  aidIn,
  balanceOf,
  INVADER,
  outcomeOf,
  RECRUITS,
  warJournal,
  type MoveOf,
  type Outcome,
  type Realm,
  type War,
} from '../../games/warcards/war/index.ts';
import { playBout } from '../arena.ts';
import type { Bots } from '../bot.ts';
import { normal } from './normal.ts';

/** The fewest units to let go so that the rest can be paid: those with no hero first, then the most hurt for their keep. */
export function disbandPlan(realm: Realm, aid = 0): number[] {
  const worth = ({ id, card, hits }: Realm['units'][number]) =>
    (realm.heroes.some(({ unit }) => unit === id) ? 1000 : 0) + (card.cost + 1) / (1 + hits) / upkeepOf(card);
  const gone: number[] = [];
  for (const { id } of realm.units.filter(({ card }) => upkeepOf(card) > 0).sort((a, b) => worth(a) - worth(b)))
    if (balanceOf(realm, gone, aid) < 0) gone.push(id);
  return gone;
}

/** As many of a list of recruits, taken round and round, as the realm can pay for and keep. */
export function musterPlan(war: War, realm: number, recruits: readonly string[]): Roster | null {
  const units: Roster['units'] = [];
  for (let at = 0, refusals = 0; refusals < recruits.length; at++) {
    const more = [...units, { name: recruits[at % recruits.length]! }];
    const { ok } = warJournal.play(war, { type: 'enlist', realm, roster: { format: FORMAT, units: more }, paid: true });
    if (ok) units.push(more.at(-1)!);
    refusals = ok ? 0 : refusals + 1;
  }
  return units.length > 0 ? { format: FORMAT, units } : null;
}

/** The accounts between two battles. In the ready-made war, the invader then musters. */
export function seasonPlan(
  war: War,
  disband = war.realms.flatMap((realm, at) => disbandPlan(realm, aidIn(war)?.[at])),
): MoveOf<'season'> {
  const season = { type: 'season', disband, aid: aidIn(war) } as const;
  const after = warJournal.play(war, season);
  const roster = season.aid && after.ok && musterPlan(after.value, INVADER, RECRUITS[INVADER]!);
  return roster ? { ...season, musters: [{ realm: INVADER, roster }] } : season;
}

export function settle(rules: Rules, seed: string): Outcome {
  const bots = { normal } as Bots<WarCards>;
  return outcomeOf(playBout<WarCards>({ game: warCards, bots, rules, levels: ['normal', 'normal'], seed }).state)!;
}
