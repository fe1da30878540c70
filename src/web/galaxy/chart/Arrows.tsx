import { SHIP_TYPES, sizeOf } from '../../../games/galaxy/fleet.ts';
import { seatColour } from '../../parts/Emblem.tsx';
import { ICONS, SHIP_ICONS } from '../icons.ts';
import styles from './Chart.module.css';
import { distance, PLANET_RADIUS, type Point } from './layout.ts';
import type { Arrow } from './marks.ts';
import { Glyph } from './PlanetMark.tsx';

/** Heads, counts and odds are drawn apart from the shafts, over the planets, so that nothing hides them. */
export function Arrows({
  arrows,
  points,
  part,
}: {
  arrows: readonly Arrow[];
  points: readonly Point[];
  part: 'shafts' | 'labels';
}) {
  return arrows.map((arrow, index) => {
    const [from, to] = [points[arrow.from]!, points[arrow.to]!];
    const length = distance(from, to) || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    // Forces that cross on one lane keep to their own side of it.
    const aside = arrows.some((other) => other.from === arrow.to && other.to === arrow.from) ? 17 : 0;
    const [x, y] = [from.x - dy * aside, from.y + dx * aside];
    const tip = length - PLANET_RADIUS - 7;
    const middle = length / 2 - 12;
    return (
      <g
        key={`${index} ${arrow.from} ${arrow.to}`}
        color={seatColour(arrow.seat)}
        className={styles.arrow}
        data-tentative={arrow.tentative}
        aria-hidden
      >
        <g transform={`matrix(${dx} ${dy} ${-dy} ${dx} ${x} ${y})`}>
          {part === 'shafts' ? (
            <path d={`M${PLANET_RADIUS} 0H${tip - 16}`} className={styles.shaft} />
          ) : (
            <path d={`M${tip} 0l-25 15 5-15-5-15z`} className={styles.head} />
          )}
        </g>
        {part === 'labels' && (
          <Label
            arrow={arrow}
            x={x + dx * middle}
            y={y + dy * middle}
            side={Math.abs(dx) > 0.8 ? 0 : dx * dy < 0 ? -1 : 1}
          />
        )}
      </g>
    );
  });
}

/** The count rides on the shaft. The odds stand to its left (-1), above it (0) or to its right (1). */
function Label({ arrow: { troops, ships, odds, pitched }, x, y, side }: Point & { arrow: Arrow; side: number }) {
  const kinds = SHIP_TYPES.filter((ship) => ships[ship] > 0);
  const count = troops || sizeOf(ships);
  const digits = 11 * String(count).length;
  const content = digits + 14 * kinds.length;
  const swords = pitched ? 20 : 0;
  const oddsWidth = 14 + swords + 11 * (odds?.length ?? 0);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className={styles.count}>
        <rect x={-content / 2 - 8} y={-13} width={content + 16} height={26} rx={13} />
        <text x={(digits - content) / 2}>{count}</text>
        {kinds.map((ship, i) => (
          <Glyph key={ship} path={SHIP_ICONS[ship]} x={digits - content / 2 + 8 + 14 * i} size={14} />
        ))}
        {odds && (
          <g
            className={styles.odds}
            data-pitched={pitched || undefined}
            transform={side === 0 ? 'translate(0 -26)' : `translate(${side * ((content + oddsWidth) / 2 + 10)} 0)`}
          >
            <rect x={-oddsWidth / 2} y={-11} width={oddsWidth} height={22} rx={5} />
            {pitched && <Glyph path={ICONS.battle} x={14 - oddsWidth / 2} size={18} />}
            <text x={swords / 2}>{odds}</text>
          </g>
        )}
      </g>
    </g>
  );
}
