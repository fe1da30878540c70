import type { Seat } from '../../../core/seat.ts';
import { forecast } from '../../../games/galaxy/forecast.ts';
import { BILL_RULES, warningsOf } from '../bills.ts';
import { useScene } from '../scene.ts';
import { figure } from '../words.ts';
import styles from './Ledger.module.css';
import { Rule } from './Rule.tsx';
import { Warnings } from './Warnings.tsx';

const NIL = '–';

/** This turn's accounts, with the bills still to come, beside next turn's forecast. */
export function Ledger({ seat }: { seat: Seat }) {
  const scene = useScene();
  const { t, board, sitting } = scene;
  const { accounts } = board.players[seat]!;
  const { thisTurn, nextTurn } = forecast({ ...scene, seat });
  const signed = (key: 'plus' | 'minus', value: number) => (value > 0 ? t(key, { value }) : NIL);
  const spending = (item: 'recruits' | 'ships' | 'transfers', rule: string) => ({
    item,
    rule,
    now: signed('minus', accounts[item]),
    next: '',
  });
  const bill = (item: keyof typeof BILL_RULES) => ({
    item,
    rule: BILL_RULES[item],
    now: thisTurn[item] > 0 ? t('ledger.due', { value: thisTurn[item] }) : signed('minus', accounts[item]),
    next: signed('minus', nextTurn[item]),
  });
  const rows = [
    { item: 'opening', rule: 'G6', now: figure(t, accounts.opening), next: figure(t, thisTurn.credits) },
    { item: 'income', rule: 'G5', now: signed('plus', accounts.income), next: signed('plus', nextTurn.income) },
    spending('recruits', 'G9'),
    bill('food'),
    bill('maintenance'),
    spending('ships', 'G14'),
    bill('fuel'),
    spending('transfers', 'G25'),
  ];
  const own = seat === sitting.seat;

  return (
    <div className={styles.ledger}>
      <table>
        <thead>
          <tr>
            <th scope="col">{own ? t('ledger.credits') : sitting.names[seat]}</th>
            <th scope="col">{t(board.turn === null || board.turn === seat ? 'ledger.thisTurn' : 'ledger.lastTurn')}</th>
            <th scope="col">{t('ledger.nextTurn')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ item, rule, now, next }) => (
            <tr key={item} data-idle={(now === NIL && next === '') || undefined}>
              <th scope="row">
                {t(`ledger.${item}`)} <Rule id={rule} />
              </th>
              <td>{now}</td>
              <td>{next}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('ledger.left')}</th>
            <td>{figure(t, thisTurn.credits)}</td>
            <td>{figure(t, nextTurn.credits)}</td>
          </tr>
        </tfoot>
      </table>
      <p>
        {t('ledger.coming', {
          troops: t('count.troops', { count: nextTurn.reinforcements }),
          count: nextTurn.buildPoints,
        })}{' '}
        <Rule id="G7" />
      </p>
      {own && !sitting.asked && <Warnings warnings={warningsOf(t, nextTurn, 'nextTurn')} />}
    </div>
  );
}
