import type { StandingOrders } from '../../../../games/galaxy/rules.ts';
import { StandingOrdersField } from '../desk/StandingOrdersField.tsx';
import { Toggle } from '../../../parts/fields.tsx';
import { useTranslation } from '../../../parts/texts.tsx';

interface StandingOrdersOptionProps {
  orders: StandingOrders | undefined;
  onChange: (orders: StandingOrders | undefined) => void;
}

/** G21: the orders that every human starts with, if the table wants a say in them. */
export function StandingOrdersOption({ orders, onChange }: StandingOrdersOptionProps) {
  const { t } = useTranslation('maps-page');
  return (
    <>
      <Toggle on={orders !== undefined} onChange={(on) => onChange(on ? { mode: 'hold' } : undefined)}>
        {t('house.standingOrders')}
      </Toggle>
      {orders && <StandingOrdersField orders={orders} onChange={onChange} />}
    </>
  );
}
