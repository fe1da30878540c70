import type { Seat } from '../../../../core/seat.ts';
import { sizeOf } from '../../../../games/galaxy/fleet.ts';
import { playerOf } from '../../../../games/galaxy/position.ts';
import { Rule } from '../desk/Rule.tsx';
import { fleetText } from '../words.ts';
import { Sign } from '../../../parts/Icon.tsx';
import { Section } from '../../../features/table/Frame.tsx';
import { useGalaxyText, useTableText } from '../../../features/table/words.ts';
import { turnAt } from '../../../../games/galaxy/table/events.ts';
import type { Bank } from '../../../../games/galaxy/table/bank.ts';
import styles from './Banker.module.css';

/** The pieces that this turn's accounts put on the board, or take off it. */
export function Errands({ bank, seat }: { bank: Bank; seat: Seat }) {
  const t = useTableText();
  const galaxyText = useGalaxyText();
  const receipt = bank.receipts[seat];
  if (!receipt) return null;
  const errands = (
    [
      ['placed', 'G8', receipt.placed],
      ['recruited', 'G9', playerOf(turnAt(bank, seat)).recruitedOn.length],
      ['traded', 'G24', receipt.traded],
      ['launched', 'G10', sizeOf(receipt.launched)],
      ['rebelTroops', 'G11', receipt.rebelTroops],
      ['rebelShips', 'G12', receipt.rebelShips],
      ['groundedShips', 'G16', receipt.groundedShips],
    ] as const
  ).filter(([, , count]) => count > 0);
  const { round, order } = bank.board;
  // They stand on the board before anyone moves.
  const headStarts = (round === 1 && seat === order[0] ? (bank.rules.headStart ?? []) : [])
    .map(({ troops }, place) => ({ count: troops, name: bank.names[order[place]!] }))
    .filter(({ count }) => count > 0);
  const lines = [
    ...headStarts.map((params) => ({ text: t('bank.errand.headStart', params), rule: 'G32', loss: false })),
    ...errands.map(([errand, rule, count]) => ({
      text: t(`bank.errand.${errand}`, { count, ships: fleetText(galaxyText, receipt.launched) }),
      rule,
      loss: errand === 'rebelTroops' || errand === 'rebelShips' || errand === 'groundedShips',
    })),
  ];
  return (
    lines.length > 0 && (
      <Section title={t('bank.errand.title')}>
        <ul className={styles.errands}>
          {lines.map(({ text, rule, loss }, at) => (
            <li key={at} data-loss={loss || undefined}>
              <Sign name={loss ? 'warning' : 'plus'} />
              <span>
                {text} <Rule id={rule} />
              </span>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}
