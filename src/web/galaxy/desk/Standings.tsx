import type { Seat } from '../../../core/seat.ts';
import { holdingsOf, planetCount } from '../../../games/galaxy/holdings.ts';
import { Emblem, seatColour } from '../../parts/Emblem.tsx';
import { Icon, Sign } from '../../parts/Icon.tsx';
import { ICONS, SHIP_ICONS } from '../icons.ts';
import { useScene, type Scene } from '../scene.ts';
import { figure } from '../words.ts';
import styles from './Standings.module.css';

export function measuresOf(scene: Scene, seat: Seat) {
  const held = holdingsOf({ ...scene, seat });
  const { credits, cards } = scene.board.players[seat]!;
  return { planets: planetCount(held), troops: held.troops, ships: held.ships, credits, cards };
}

const MEASURES = [
  ['planets', ICONS.planets],
  ['troops', ICONS.troops],
  ['ships', SHIP_ICONS.corvette],
  ['cards', ICONS.cards],
  ['credits', ICONS.credits],
] as const;

/** Each player at a glance, in the order of play. Picking one opens their ledger and track. */
export function Standings({ studied, onStudy }: { studied: Seat; onStudy: (seat: Seat) => void }) {
  const scene = useScene();
  const { t, board, sitting } = scene;
  const { names, match, behind } = sitting;
  const planning = !match.over && (board.stage === 'planning' || board.stage === 'aftermath');
  return (
    <ul className={styles.standings} aria-label={t('standings.label')}>
      {board.order.map((seat) => {
        const { out } = board.players[seat]!;
        const { bot } = match.controls[seat]!;
        const measures = measuresOf(scene, seat);
        const deciding = match.waitingFor.includes(seat);
        const active = !match.over && (board.turn === null ? planning && deciding && !behind : board.turn === seat);
        const role = out
          ? t('standings.out')
          : bot
            ? t(`shell:seat.player.${bot}`)
            : seat === sitting.seat
              ? t('standings.you')
              : '';
        return (
          <li
            key={seat}
            style={{ color: seatColour(seat) }}
            data-out={out || undefined}
            data-own={seat === sitting.seat || undefined}
            aria-current={active || undefined}
          >
            <button type="button" aria-pressed={seat === studied} onClick={() => onStudy(seat)}>
              <span className={styles.who}>
                <Emblem seat={seat} size={20} />
                <strong>{names[seat]}</strong>
                <small>{role}</small>
                {planning && !out && !deciding && !behind && (
                  <span role="img" aria-label={t('draft.committed')} title={t('draft.committed')}>
                    <Sign name="lock" />
                  </span>
                )}
              </span>
              <span className={styles.measures}>
                {MEASURES.map(([measure, icon]) => (
                  <span key={measure} data-measure={measure} title={t(`standings.${measure}`)}>
                    <Icon path={icon} label={t(`standings.${measure}`)} size="1.1em" />
                    {figure(t, measures[measure])}
                  </span>
                ))}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
