import { refuse } from '../../core/refusal.ts';
import { has, idsOf, placed, unitsOf, type Battle, type Placement, type WithdrawalReason } from './battle.ts';
import { lifeOf } from './card.ts';
import type { WithdrawalCost } from './choices.ts';
import { standingWalls } from './castle.ts';
import { ATTACKER, depthOf, enemyOf, isReserve, SIDES, type Side } from './field.ts';
import { destroyAll } from './resolving.ts';
import { checkOwnUnits, inTurn, type BattleTable, type Decision, type Step } from './step.ts';

/** W21: the reserve escapes, less one for each mounted unit by which the winner's outnumber its own. */
export function withdrawalCost(battle: Battle, side: Side): WithdrawalCost {
  const units = unitsOf(battle, side);
  const fugitives = units.filter((unit) => isReserve(battle.rules, unit.area));
  const pursuers = unitsOf(battle, enemyOf(side)).filter((unit) => has(unit, 'mounted') && !unit.routed);
  const lead = pursuers.length - fugitives.filter((unit) => has(unit, 'mounted')).length;
  return {
    lost: idsOf(units.filter((unit) => !isReserve(battle.rules, unit.area))),
    fugitives: idsOf(fugitives),
    pursuit: Math.max(0, Math.min(lead, fugitives.length)),
  };
}

function withdraw(table: BattleTable, side: Side, reason: WithdrawalReason): void {
  table.emit({ type: 'withdrew', side, reason });
  if (reason === 'siegeLifted') return;
  destroyAll(
    table,
    withdrawalCost(table.state, side).lost.map((unit) => placed(table.state, unit)),
    'abandoned',
  );
}

/** W21: the units that a surrender would give up. */
export const captivesOf = ({ units }: Battle, side: Side) =>
  idsOf(units.filter((unit) => unit.side === side && unit.fate === 'fighting'));

/** W21: the army is captured alive. */
export function surrender(table: BattleTable, side: Side, reason: 'surrender' | 'resignation'): void {
  table.emit({ type: 'captured', side, units: captivesOf(table.state, side) });
  table.emit({ type: 'ended', winner: enemyOf(side), reason });
}

/** W21: the side whose units can still take more hits wins. A withdrawal has already settled it, and is seen through. */
export function endByAgreement(table: BattleTable): void {
  const { units, withdrawal } = table.state;
  if (withdrawal) return seeThrough(table, withdrawal.side);
  let lead = 0;
  for (const { side, fate, card, hits } of units) {
    if (fate === 'fighting') lead += (side === 0 ? 1 : -1) * (lifeOf(card) - hits);
  }
  table.emit({ type: 'ended', winner: lead === 0 ? null : lead > 0 ? 0 : 1, reason: 'agreement' });
}

type Verdict =
  { leaves: Side; reason: WithdrawalReason } | { winner: Side | null; reason: 'annihilation' | 'stalemate' };

/** W22, in its order: what the end of the round decides, with the units where they stand. */
function verdictOn(battle: Battle): Verdict | null {
  const { rules, units, round, lastBlood } = battle;
  const sidesWithNoneBeyond = (depth: number) =>
    SIDES.filter(
      (side) =>
        !units.some((unit) => unit.side === side && unit.area !== null && depthOf(rules, side, unit.area) > depth),
    );

  const wipedOut = sidesWithNoneBeyond(-Infinity);
  if (wipedOut.length > 0)
    return { winner: wipedOut.length === 1 ? enemyOf(wipedOut[0]!) : null, reason: 'annihilation' };
  const inReserve = sidesWithNoneBeyond(-1);
  if (inReserve.length > 0)
    return { leaves: inReserve[0]!, reason: inReserve.length === 1 ? 'allInReserve' : 'bothInReserve' };

  if (round - lastBlood < rules.quietRounds) return null;
  // W26: a garrison need not come out to keep its castle.
  if (standingWalls(battle).length > 0) return { leaves: ATTACKER, reason: 'siegeLifted' };
  const atHome = sidesWithNoneBeyond(0);
  return atHome.length === 1 ? { leaves: atHome[0]!, reason: 'yieldedField' } : { winner: null, reason: 'stalemate' };
}

function judge(table: BattleTable): void {
  const verdict = verdictOn(table.state);
  if (verdict && 'leaves' in verdict) withdraw(table, verdict.leaves, verdict.reason);
  else if (verdict) table.emit({ type: 'ended', ...verdict });
}

/** W22: why the side would have to withdraw, if the round ended with its units placed so. */
export function perilOf(battle: Battle, side: Side, placements: readonly Placement[]): WithdrawalReason | null {
  const units = battle.units.map((unit) => ({
    ...unit,
    area: placements.find((placement) => placement.unit === unit.id)?.to ?? unit.area,
  }));
  const verdict = verdictOn({ ...battle, units });
  return verdict && 'leaves' in verdict && verdict.leaves === side && verdict.reason !== 'siegeLifted'
    ? verdict.reason
    : null;
}

const standing: Decision<'stand'> = {
  name: 'stand',
  open: ({ state }) => state.withdrawal === null,
  choices: (battle, side) => ({ decision: 'stand', withdrawal: withdrawalCost(battle, side) }),
  check: () => null,
  play(table, side, { choice }) {
    if (choice === 'withdraw') withdraw(table, side, 'withdrawal');
    if (choice === 'surrender') surrender(table, side, 'surrender');
    return true;
  },
};

const UNPURSUED: readonly WithdrawalReason[] = ['bothInReserve', 'siegeLifted'];

function mostKills(battle: Battle, winner: Side): number {
  const { withdrawal } = battle;
  if (withdrawal?.side !== enemyOf(winner) || UNPURSUED.includes(withdrawal.reason)) return 0;
  return withdrawalCost(battle, withdrawal.side).pursuit;
}

/** W21: the winner may pursue, and says how far. */
const pursuing: Decision<'pursue'> = {
  name: 'pursue',
  open: ({ state }, side) => mostKills(state, side) > 0,
  choices: (battle, side) => ({
    decision: 'pursue',
    most: mostKills(battle, side),
    fugitives: idsOf(unitsOf(battle, enemyOf(side))),
  }),
  check(battle, side, { kills }) {
    const count = mostKills(battle, side);
    return kills > count ? refuse('W21', 'pursuitTooLong', { count }) : null;
  },
  play(table, side, { kills }) {
    table.emit({ type: 'pursued', side, kills });
    return true;
  },
};

const killsAmong = ({ withdrawal }: Battle, side: Side): number => (withdrawal?.side === side ? withdrawal.kills : 0);

/** W21: the loser picks the fugitives that the pursuit kills. */
const sacrificing: Decision<'sacrifice'> = {
  name: 'sacrifice',
  open(table, side) {
    const count = killsAmong(table.state, side);
    if (count === 0) return false;
    const fugitives = unitsOf(table.state, side);
    if (count < fugitives.length) return true;
    destroyAll(table, fugitives, 'pursuit');
    return false;
  },
  choices: (battle, side) => ({
    decision: 'sacrifice',
    count: killsAmong(battle, side),
    fugitives: idsOf(unitsOf(battle, side)),
  }),
  check(battle, side, { units }) {
    const count = killsAmong(battle, side);
    return (
      checkOwnUnits('W21', battle, side, units) ??
      (units.length === count ? null : refuse('W21', 'mustGiveUp', { count }))
    );
  },
  play(table, _side, { units }) {
    destroyAll(
      table,
      units.map((unit) => placed(table.state, unit)),
      'pursuit',
    );
    return true;
  },
};

function escape(table: BattleTable): void {
  if (!table.state.withdrawal) return;
  const { side, reason } = table.state.withdrawal;
  table.emit({ type: 'escaped', side, units: idsOf(unitsOf(table.state, side)) });
  table.emit({ type: 'ended', winner: enemyOf(side), reason });
}

/** With nobody left to ask, a pursuit goes as far as it may, and takes the cheapest fugitives. */
function seeThrough(table: BattleTable, side: Side): void {
  const { state } = table;
  const winner = enemyOf(side);
  if (state.pending?.decision === 'pursue')
    table.emit({ type: 'pursued', side: winner, kills: mostKills(state, winner) });
  const cheapest = unitsOf(state, side).sort((a, b) => a.card.cost - b.card.cost);
  destroyAll(table, cheapest.slice(0, killsAmong(state, side)), 'pursuit');
  escape(table);
}

export const ending: Step = {
  name: 'ending',
  stages: [judge, ...inTurn(standing), ...inTurn(pursuing), ...inTurn(sacrificing), escape],
};
