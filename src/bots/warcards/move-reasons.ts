import {
  canBeCharged,
  castleCover,
  enemyOf,
  forecast,
  groundOf,
  inRange,
  isReserve,
  placed,
  unitsOf,
  valueOf,
  type Area,
  type Battle,
  type ChoicesOf,
  type Placed,
  type Placement,
  type Route,
  type Side,
} from '../../games/warcards/index.ts';
import { bestOf } from '../best.ts';
import { gapsTo } from './distance.ts';
import { isBeaten, oddsOf } from './leaving.ts';
import { because, percentOf, type Reason } from './reason.ts';
import { gainOf, isShooter, worthOf } from './worth.ts';
import { coverOf } from './cover.ts';

/** The units that a plan sends to one area, the weightiest first, in the position before and after the plan. */
interface March {
  before: Battle;
  after: Battle;
  side: Side;
  area: Area;
  movers: { unit: Placed; route: Route }[];
}

const standingIn = (battle: Battle, side: Side, area: Area): Placed[] =>
  unitsOf(battle, side).filter((unit) => unit.area === area && !unit.routed);

/** The best shot that one of these shooters has from where it stands, at a unit that no friend is fighting. */
function shotOf(battle: Battle, units: readonly Placed[]) {
  const shots = units
    .filter((unit) => isShooter(unit) && valueOf(unit, 'missile') !== undefined && !unit.engaged && !unit.routed)
    .flatMap((unit) =>
      unitsOf(battle, enemyOf(unit.side))
        .filter((target) => !target.engaged && inRange(battle.rules, unit.area, target.area))
        .map((target) => ({ unit, target })),
    );
  if (shots.length === 0) return null;
  const { unit, target } = bestOf(shots, (shot) => gainOf(battle, shot.unit, shot.target, 'missile'));
  const { hit, rout, destroyed } = forecast(battle, unit.id, target.id, 'missile').chances;
  return { unit: unit.id, target: target.id, area: unit.area, percent: percentOf(hit + rout + destroyed) };
}

function whyEngage({ before, after, side, area, movers }: March): Reason {
  const enemies = standingIn(before, enemyOf(side), area);
  const engaged = enemies.filter((enemy) => enemy.engaged);
  const sureTarget = engaged.length > 0 ? engaged.some(canBeCharged) : enemies.every(canBeCharged);
  for (const { unit, route } of movers) {
    const [charge = 0, melee = 0] = [valueOf(unit, 'charge'), valueOf(unit, 'melee')];
    if (route.charges && sureTarget && charge > melee) return because('charge', { unit: unit.id, area, charge, melee });
  }
  const unit = movers[0]!.unit.id;
  const odds = { area, ours: standingIn(after, side, area).length, theirs: enemies.length };
  if (engaged.length > 0) return because('reinforce', { unit, ...odds });
  if (enemies.every(isShooter)) return because('catchShooters', { unit, area });
  return odds.ours > odds.theirs
    ? because('outnumber', odds)
    : because('engage', { unit, area, count: enemies.length });
}

function whyMarch({ before, after, side, area, movers }: March): Reason {
  const { unit } = movers[0]!;
  const params = { unit: unit.id, area };
  if (unit.engaged) return because('rideAway', params);
  if (isReserve(before.rules, area)) return because('shelter', { unit: unit.id });
  const shot = shotOf(
    after,
    movers.map((mover) => placed(after, mover.unit.id)),
  );
  if (shot) return because('takeAim', shot);
  const terrain = groundOf(before)[area]!.kind;
  if (terrain && coverOf(before, side, area) > coverOf(before, side, unit.area)) {
    return because('takeCover', { ...params, terrain });
  }
  if (isReserve(before.rules, unit.area)) return because('leaveReserve', params);
  const count = standingIn(after, side, area).length;
  const largestParty = Math.max(
    ...[area, ...movers.map((mover) => mover.unit.area)].map((from) => standingIn(before, side, from).length),
  );
  if (count > largestParty) return because('gather', { area, count });
  const gaps = gapsTo(before, enemyOf(side));
  if (gaps[area] === Infinity) return because('awaitReturn', params);
  const code = gaps[area]! < gaps[unit.area]! ? 'advance' : gaps[area]! > gaps[unit.area]! ? 'drawBack' : 'sidestep';
  return because(code, { ...params, count: gaps[area]! });
}

function whyHold(battle: Battle, side: Side): Reason {
  const units = unitsOf(battle, side).filter((unit) => !unit.routed);
  const shot = shotOf(
    battle,
    units.filter((unit) => !unit.moved),
  );
  if (shot) return because('holdAndShoot', shot);
  const fighter = units.find((unit) => unit.engaged);
  if (fighter) {
    const { area } = fighter;
    const [ours, theirs] = [side, enemyOf(side)].map((owner) => standingIn(battle, owner, area).length);
    return because('holdAndFight', { area, ours: ours!, theirs: theirs! });
  }
  const covered = units.find(({ area }) => coverOf(battle, side, area) > 0);
  if (!covered) return because('hold');
  const { area } = covered;
  const terrain = groundOf(battle)[area]!.kind;
  return terrain && castleCover(battle, area) === 0
    ? because('holdCover', { area, terrain })
    : because('holdWall', { area });
}

/** What the weightiest part of a plan achieves. A fight that it starts comes before any march. */
export function whyMove(before: Battle, side: Side, choices: ChoicesOf<'move'>, moves: readonly Placement[]): Reason {
  if (moves.length === 0) return whyHold(before, side);
  if (isBeaten(before, side)) return because('flee', { percent: percentOf(oddsOf(before, side)) });
  const all = moves
    .map(({ unit, to }) => ({
      unit: placed(before, unit),
      route: choices.units.find((mover) => mover.unit === unit)!.routes.find((route) => route.to === to)!,
    }))
    .sort((a, b) => worthOf(b.unit) - worthOf(a.unit));
  const engaging = all.filter(({ route }) => route.engages);
  const chief = engaging.length > 0 ? engaging : all;
  const boundFor = (area: Area) => chief.filter(({ route }) => route.to === area);
  const area = bestOf([...new Set(chief.map(({ route }) => route.to))], (to) =>
    boundFor(to).reduce((sum, { unit }) => sum + worthOf(unit), 0),
  );
  const units = before.units.map((unit) => {
    const route = all.find((mover) => mover.unit === unit)?.route;
    return route ? { ...unit, area: route.to, engaged: route.engages } : unit;
  });
  const march = { before, after: { ...before, units }, side, area, movers: boundFor(area) };
  return engaging.length > 0 ? whyEngage(march) : whyMarch(march);
}
