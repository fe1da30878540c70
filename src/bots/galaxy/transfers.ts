import type { Action } from '../../games/galaxy/actions.ts';
import type { Choices } from '../../games/galaxy/choices.ts';
import { NO_SHIPS, unitsIn, type Force } from '../../games/galaxy/fleet.ts';
import { transferLanes, transferPrice } from '../../games/galaxy/fortify.ts';
import { holdingsOf } from '../../games/galaxy/holdings.ts';
import { incomeOf } from '../../games/galaxy/income.ts';
import { playerOf } from '../../games/galaxy/position.ts';
import type { Sortie } from '../../games/galaxy/surge.ts';
import { best } from '../best.ts';
import { bestSurge } from './battles.ts';
import { bestSet, billsOf, DONE } from './economy.ts';
import { lanesToFront, useOf, type Mind } from './survey.ts';

export function fortify(mind: Mind, open: Extract<Choices, { step: 'fortify' }>): Action {
  const { cards, credits } = playerOf(mind);
  const surge = bestSurge(mind, open.surges);
  if (surge) return surge;
  const set = bestSet(mind, open.sets);
  if (set && cards >= mind.doctrine.tradeAt) return { type: 'trade', set };

  const held = holdingsOf(mind);
  const budget = credits - Math.max(0, billsOf(mind, held) - incomeOf(held, mind.rules) * mind.doctrine.upkeepShare);
  const toFront = lanesToFront(mind);
  const idle = open.transfers.filter(({ from }) => toFront[from]! > 1).sort((a, b) => unitsIn(b) - unitsIn(a));
  for (const sortie of idle) {
    const transfer = toTheFront(mind, sortie, budget, toFront);
    if (transfer) return transfer;
  }
  return DONE;
}

/** Sends as much of an idle stack as the budget covers to where it does most good for the fare. */
function toTheFront(mind: Mind, sortie: Sortie, budget: number, toFront: readonly number[]): Action | null {
  const { rules, doctrine } = mind;
  const { from } = sortie;
  const lanes = transferLanes(mind, from);
  const most = { troops: Math.min(sortie.troops, doctrine.transferTroops), ships: sortie.ships };
  const options = sortie.targets
    .filter(
      (to) =>
        toFront[to] === 1 && lanes[to]! <= Math.min(doctrine.transferUpTo, toFront[from]! + doctrine.transferBeyond),
    )
    .map((to) => ({ to, force: affordablePart(most, (force) => transferPrice(force, lanes[to]!, rules) <= budget) }))
    .filter(({ force }) => unitsIn(force) > 0);
  const chosen = best(options, ({ to, force }) => useOf(mind, to, force) / lanes[to]!);
  return chosen ? { type: 'transfer', from, to: chosen.to, ...chosen.force } : null;
}

function affordablePart({ troops, ships }: Force, affordable: (force: Force) => boolean): Force {
  if (affordable({ troops, ships })) return { troops, ships };
  while (troops > 0 && !affordable({ troops, ships: NO_SHIPS })) troops--;
  return { troops, ships: NO_SHIPS };
}
