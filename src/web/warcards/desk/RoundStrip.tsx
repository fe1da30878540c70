import trumpet from 'virtual:icon/trumpet-flag';
import type { Battle, StepName } from '../../../games/warcards/index.ts';
import { StepStrip } from '../../parts/StepStrip.tsx';
import { PICTURES } from '../icons.ts';
import { usePageText } from '../words.ts';

type Stretch = readonly [name: string, icon: string, ...steps: StepName[]];

const OPENING: readonly Stretch[] = [
  ['terrain', PICTURES.forest, 'terrain'],
  ['deployment', PICTURES.tent, 'deployment'],
  ['battle', PICTURES.swords],
];

const ROUND: readonly Stretch[] = [
  ['moves', PICTURES.move, 'attackerMoves', 'defenderMoves'],
  ['magic', PICTURES.magic, 'magic'],
  ['stationaryMissiles', PICTURES.missile, 'stationaryMissiles'],
  ['charges', PICTURES.charge, 'charges'],
  ['melee', PICTURES.melee, 'melee'],
  ['movingMissiles', PICTURES.missile, 'movingMissiles'],
  ['morale', trumpet, 'routs', 'fallBacks', 'moraleTests', 'ending'],
];

export function RoundStrip({ battle: { round, step, ending } }: { battle: Battle }) {
  const t = usePageText();
  const stretches = round === 0 ? OPENING : ROUND;
  return (
    <StepStrip
      label={t('strip.label')}
      steps={stretches.map(([name, icon]) => ({ name: t(`strip.${name}`), icon }))}
      current={ending ? -1 : stretches.findIndex(([, , ...steps]) => steps.includes(step))}
    />
  );
}
