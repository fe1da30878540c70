import {
  isRouted,
  lifeOf,
  placed,
  type ActionOf,
  type Attack,
  type Battle,
  type Chances,
  type ChoicesOf,
  type Placed,
} from '../../games/warcards/index.ts';
import { effectOf } from '../../games/warcards/modifiers.ts';
import { bestOf } from '../best.ts';
import { priceOf, type Stakes } from './targets.ts';
import { chancesOf, FALL_BACK, ROUT, worthAt, worthOf } from './worth.ts';

/** The chances that a unit is still there, by the new hits that it has taken: all of them, and those unrouted. */
interface Fortunes {
  alive: number[];
  steady: number[];
}

function untouched(target: Placed): Fortunes {
  const alive = Array.from({ length: lifeOf(target.card) - target.hits }, (_, hits) => (hits === 0 ? 1 : 0));
  return { alive, steady: alive };
}

function struck({ alive, steady }: Fortunes, { miss, fallBack, hit, rout }: Chances): Fortunes {
  const after = (before: number[], wound: number) =>
    before.map((chance, hits) => chance * (miss + fallBack) + (before[hits - 1] ?? 0) * wound);
  return { alive: after(alive, hit + rout), steady: after(steady, hit) };
}

/** An attack's chances, once what its target ignores is left out. */
function oddsOf(battle: Battle, { unit: id, target: targetId, weapon }: Attack): Chances {
  const unit = placed(battle, id);
  const target = placed(battle, targetId);
  const odds = { ...chancesOf(battle, unit, target, weapon) };
  for (const result of ['fallBack', 'rout'] as const) {
    const chance = odds[result];
    odds[result] = 0;
    odds[effectOf(battle, result, unit, target, weapon)] += chance;
  }
  return odds;
}

/** The exact chances that attacks on one unit, made together, hit it and destroy it. */
export function volleyOdds(battle: Battle, attacks: readonly Attack[]): { hit: number; kill: number } {
  const target = placed(battle, attacks[0]!.target);
  const { alive } = attacks.map((attack) => oddsOf(battle, attack)).reduce(struck, untouched(target));
  return { hit: 1 - alive[0]!, kill: 1 - alive.reduce((sum, chance) => sum + chance) };
}

/** Besides its worth, a unit destroyed before its own attack of the round loses that attack. */
const SILENCED = 1.2;

function worthLeft(battle: Battle, target: Placed, { alive, steady }: Fortunes): number {
  const yetToStrike = battle.step !== 'melee' && battle.step !== 'movingMissiles' && target.engaged && !target.attacked;
  const besides = worthOf(target) - worthAt(target, target.hits) + (yetToStrike ? SILENCED : 0);
  const shaken = isRouted(target);
  let left = 0;
  for (const [hits, chance] of alive.entries()) {
    const routed = shaken ? chance : chance - steady[hits]!;
    left += (chance - ROUT * routed) * (worthAt(target, target.hits + hits) + besides);
  }
  return left;
}

interface Aim {
  attack: Attack;
  odds: Chances;
  price: number;
}

const PASSES = 3;

/**
 * Shares a step's attacks among the targets, to leave the enemy the least worth by the exact odds of all the attacks on
 * each. Every unit in turn takes the aim that adds most to the others', until none changes.
 */
export function volleyPlan(
  battle: Battle,
  { units }: ChoicesOf<'attack'>,
  stakes?: Stakes,
): ActionOf<'attack'>['attacks'] {
  const options = units
    .toSorted((a, b) => a.attacks.length - b.attacks.length)
    .map(({ unit, attacks }) =>
      attacks.map((attack): Aim => {
        const odds = oddsOf(battle, attack);
        return { attack, odds, price: priceOf(battle, placed(battle, unit), attack) + FALL_BACK * odds.fallBack };
      }),
    );
  const chosen = options.map((): Aim | null => null);
  const fortunes: (Fortunes | undefined)[] = [];
  const fortunesOf = (target: Placed): Fortunes =>
    (fortunes[target.id] ??= chosen.reduce(
      (so, aim) => (aim?.attack.target === target.id ? struck(so, aim.odds) : so),
      untouched(target),
    ));
  const gain = (aim: Aim | null): number => {
    if (!aim) return 0;
    const target = placed(battle, aim.attack.target);
    const before = fortunesOf(target);
    const loss = worthLeft(battle, target, before) - worthLeft(battle, target, struck(before, aim.odds));
    return loss * (stakes?.[target.id] ?? 1) - aim.price;
  };
  const choose = (index: number, aim: Aim | null): void => {
    for (const changed of [chosen[index], aim]) if (changed) fortunes[changed.attack.target] = undefined;
    chosen[index] = aim;
  };
  for (let pass = 0, settled = false; pass < PASSES && !settled; pass++) {
    settled = true;
    for (const [index, aims] of options.entries()) {
      const before = chosen[index]!;
      choose(index, null);
      choose(index, bestOf([before, null, ...aims], gain));
      settled &&= chosen[index] === before;
    }
  }
  return chosen.flatMap((aim) => (aim ? [{ unit: aim.attack.unit, target: aim.attack.target }] : []));
}
