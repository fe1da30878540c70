import { expect } from 'vitest';
import { random } from '../../bots/warcards/random.ts';
import { pick } from '../../core/dice.ts';
import { randomPlaySuite } from '../../core/testing/random-play.ts';
import { DELEGATIONS, depthOf, enemyOf, isReserve, lifeOf, reserveOf, SCENARIO_IDS, warCards } from './index.ts';
import { deploymentAreas } from './deployment.ts';

const LISTS = { placeTerrain: 'features', deploy: 'placements', move: 'moves' };

/** The random bot, with what only people do: standing orders, and a decision made a little at a time. */
function randomAction(view, seat, dice) {
  if (dice.roll(30) === 1) return { type: 'orders', delegate: pick(DELEGATIONS, dice) };
  const action = random.decide(view, seat, { dice, effort: 1 });
  const list = LISTS[action.type];
  if (!list || action[list].length === 0 || dice.roll(3) > 1) return action;
  return { ...action, [list]: action[list].slice(0, dice.roll(action[list].length)), confirm: false };
}

function audit(before, events, after) {
  const faults = [];
  const must = (holds, unit, what) => holds || faults.push(`unit ${unit.id}: ${what}`);
  for (const unit of after.units) {
    const was = before.units[unit.id];
    const own = events.filter((event) => event.unit === unit.id || event.units?.includes(unit.id));
    const befell = (...types) => own.filter((event) => types.includes(event.type));
    must(befell('destroyed', 'escaped', 'captured').length === (unit.fate === was.fate ? 0 : 1), unit, 'fate');
    must(was.fate === 'fighting' || own.length === 0, unit, 'acted after leaving');
    must(unit.hits === (befell('hit', 'mended').at(-1) ?? was).hits, unit, 'hits');
    must(unit.spells.length === was.spells.length - befell('cast').length, unit, 'casts');
    if (after.round === 0 || after.ending) continue;
    must((unit.area !== null) === (unit.fate === 'fighting'), unit, 'area');
    if (unit.area === null) continue;
    must(unit.hits < lifeOf(unit.card), unit, 'outlived its last hit');
    must(unit.area !== reserveOf(after.rules, enemyOf(unit.side)), unit, 'in the enemy reserve');
    must(!unit.engaged || (!unit.routed && !isReserve(after.rules, unit.area)), unit, 'engaged where it cannot be');
    const meetingDue = ['move', 'meet'].includes(after.pending.decision);
    const opposed = after.units.some((e) => e.side !== unit.side && e.area === unit.area && (e.engaged || meetingDue));
    must(!unit.engaged || opposed, unit, 'engaged with nobody');
    for (const { from, to } of befell('retreated')) {
      must(depthOf(after.rules, unit.side, to) <= depthOf(after.rules, unit.side, from), unit, 'retreated forward');
    }
  }
  expect(faults).toEqual([]);
}

function alterSecrets(battle, seat, dice) {
  battle.orders[seat] = pick(DELEGATIONS, dice);
  if (battle.pending?.decision !== 'deploy') return;
  battle.deployed[seat] = !battle.deployed[seat];
  for (const unit of battle.units) if (unit.side === seat) unit.area = pick(deploymentAreas(battle, seat), dice);
}

randomPlaySuite({
  game: warCards,
  tables: [
    {},
    ...SCENARIO_IDS.map((scenario) => ({ scenario })),
    { columns: 3, stackLimit: 2, terrain: ['cliff', 'cliff', 'river', 'fortification'], armies: ['elfWardens'] },
    { columns: 9, stackLimit: 1, armies: ['horseLords', 'restlessDead'] },
  ].map((options) => ({ seats: 2, options })),
  maxActions: 250,
  randomAction,
  audit,
  alterSecrets,
});
