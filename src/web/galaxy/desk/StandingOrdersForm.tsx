import type { StandingOrders } from '../../../games/galaxy/rules.ts';
import { Choice } from '../../parts/fields.tsx';
import { Stepper } from '../../parts/Stepper.tsx';
import { useScene } from '../scene.ts';
import { percent } from '../words.ts';

const MODES = ['ask', 'hold', 'retreat'] as const;
const FIRST_THRESHOLD = 0.25;

/** G21: how the seat defends. It can be changed at any time, whoever is to play. */
export function StandingOrdersForm() {
  const { t, sitting, seat, board, host } = useScene();
  const orders = sitting.view.standingOrders[seat];
  if (!orders || sitting.match.over || board.players[seat]!.out) return null;
  const set = (next: StandingOrders) => sitting.act({ type: 'standingOrders', orders: next }, { anyTime: true });
  return (
    <>
      <Choice
        label={t('standingOrders.label')}
        value={orders.mode}
        options={MODES.map((mode) => ({ value: mode, label: t(`standingOrders.${mode}.name`) }))}
        note={t(`standingOrders.${orders.mode}.note`)}
        onChange={(mode) => set(mode === 'retreat' ? { mode, below: FIRST_THRESHOLD } : { mode })}
      />
      {orders.mode === 'retreat' && (
        <Stepper
          label={t('standingOrders.below')}
          value={Math.round(orders.below * 100)}
          min={5}
          max={100}
          step={5}
          text={percent(t, orders.below)}
          onChange={(value) => set({ mode: 'retreat', below: value / 100 })}
        />
      )}
      {host?.standingOrders}
    </>
  );
}
