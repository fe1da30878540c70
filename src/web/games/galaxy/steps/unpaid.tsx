import { galaxyBots } from '../../../../bots/galaxy/bots.ts';
import { fastDice } from '../../../../core/dice.ts';
import { combined, fleetOf, unitsIn } from '../../../../games/galaxy/fleet.ts';
import type { Bill, Garrison } from '../../../../games/galaxy/state.ts';
import { emptiedBy, proposedUnpaid } from '../../../../games/galaxy/unpaid.ts';
import { BILL_RULES } from '../bills.ts';
import { PlanetName } from '../desk/Units.tsx';
import type { Scene } from '../scene.ts';
import { ForceEditor, Group } from './pieces.tsx';
import type { Asking, Prompt } from './prompt.ts';

/** So that agreeing takes one click: what the ledger has counted on if planets must go, and else the `normal` bot's pick. */
function proposal(scene: Scene, { step, count, among }: Asking<Bill>['choices']): Garrison[] {
  const foretold = proposedUnpaid(scene, step, count);
  const action =
    emptiedBy(scene, foretold).length > 0
      ? { forces: foretold }
      : galaxyBots.normal.decide(scene.sitting.view, scene.seat, { dice: fastDice(0), effort: 1 });
  return among.map(({ planet }) => {
    const force = 'forces' in action ? action.forces.find((one) => one.planet === planet) : undefined;
    return { planet, troops: force?.troops ?? 0, ships: fleetOf(force?.ships) };
  });
}

/** The three bills ask the same question: which units go without? */
export function unpaid({ scene, choices, picked, pick }: Asking<Bill>): Prompt {
  const { t, order, nameOf } = scene;
  const { step, count, among } = choices;
  const proposed = proposal(scene, choices);
  const forces = picked.unpaid ?? proposed;
  const chosen = forces.filter((force) => unitsIn(force) > 0);
  const proposedFirst = [...among.keys()].sort((a, b) => unitsIn(proposed[b]!) - unitsIn(proposed[a]!));
  const abandoned = emptiedBy(scene, chosen);
  return {
    title: t(`unpaid.${step}.title`),
    offBoard: true,
    rule: BILL_RULES[step],
    advice: [
      t(`unpaid.${step}.advice`, { count }),
      ...abandoned.map(({ planet }) => t('unpaid.abandons', { planet: nameOf(planet) })),
    ].join(' '),
    marks: {
      ready: among.map(({ planet }) => planet),
      tags: new Map(chosen.map((force) => [force.planet, t('minus', { value: unitsIn(force) })])),
    },
    primary: {
      label: t('unpaid.confirm', { chosen: unitsIn(combined(forces)), count }),
      run: () => order({ type: step === 'fuel' ? 'ground' : 'rebel', forces: chosen }),
    },
    body: proposedFirst.map((index) => {
      const { planet } = among[index]!;
      return (
        <Group key={planet} title={<PlanetName planet={planet} />}>
          <ForceEditor
            force={forces[index]!}
            most={among[index]!}
            onChange={(force) => pick({ unpaid: forces.with(index, { ...force, planet }) })}
          />
        </Group>
      );
    }),
  };
}
