import { forecastShot, placed, shotAt, wallArea, type ChoicesOf } from '../../../../games/warcards/index.ts';
import { percent, wallState } from '../words.ts';
import { assigning } from './assigning.tsx';
import { harmOf, sumText } from './Odds.tsx';
import type { Prompt, Scene } from './prompt.ts';

export function bombard(scene: Scene, { units, walls }: ChoicesOf<'bombard'>): Prompt {
  const { t, battle, send, proposal } = scene;
  const rows = units.map((unit) => ({
    unit,
    orders: walls.map((wall) => {
      const shot = shotAt(battle, placed(battle, unit), wall);
      const tag = percent(t, harmOf({ chances: forecastShot(battle, shot) }));
      return {
        item: { unit, wall },
        to: { area: wallArea(battle.rules, wall) },
        label: t('attack.option', { unit: wallState(t, battle, wall), chance: tag }),
        tag,
        details: <small>{sumText(t, { ...shot, means: 'missile' })}</small>,
      };
    }),
  }));
  const { items, ...rest } = assigning(scene, { rows, proposed: proposal('bombard').shots, none: t('bombard.none') });
  return {
    ...rest,
    title: t('bombard.title'),
    text: t('bombard.text'),
    rule: 'W26',
    primary: {
      label: t('bombard.confirm', { count: items.length }),
      onPress: () => send({ type: 'bombard', shots: items }),
    },
  };
}
