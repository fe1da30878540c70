import { SHIP_TYPES } from '../../../games/galaxy/fleet.ts';
import { seatColour } from '../../parts/Emblem.tsx';
import { SHIP_ICONS } from '../icons.ts';
import styles from './Chart.module.css';
import { distance, PLANET_RADIUS, type Point } from './layout.ts';
import type { Arrow } from './marks.ts';
import { Glyph } from './PlanetMark.tsx';

/** The count and the odds are drawn apart from the shafts, over the planets, so that nothing hides them. */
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
        key={index}
        color={seatColour(arrow.seat)}
        className={styles.arrow}
        data-tentative={arrow.tentative}
        aria-hidden
      >
        {part === 'shafts' ? (
          <g transform={`matrix(${dx} ${dy} ${-dy} ${dx} ${x} ${y})`}>
            <path d={`M${PLANET_RADIUS} 0H${tip - 16}`} className={styles.shaft} />
            <path d={`M${tip} 0l-24 14 5-14-5-14z`} className={styles.head} />
          </g>
        ) : (
          <Label arrow={arrow} x={x + dx * middle} y={y + dy * middle} level={Math.abs(dx) > 0.45} />
        )}
      </g>
    );
  });
}

/** The count rides on the shaft. The odds stand above a `level` arrow, and beside an upright one. */
function Label({ arrow: { troops, ships, odds }, x, y, level }: Point & { arrow: Arrow; level: boolean }) {
  const kinds = SHIP_TYPES.filter((ship) => ships[ship] > 0);
  const digits = 11 * String(troops).length;
  const content = digits + 14 * kinds.length;
  const oddsWidth = 14 + 11 * (odds?.length ?? 0);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className={styles.count}>
        <rect x={-content / 2 - 8} y={-13} width={content + 16} height={26} rx={13} />
        <text x={(digits - content) / 2}>{troops}</text>
        {kinds.map((ship, i) => (
          <Glyph key={ship} path={SHIP_ICONS[ship]} x={digits - content / 2 + 8 + 14 * i} size={14} />
        ))}
        {odds && (
          <g
            className={styles.odds}
            transform={level ? 'translate(0 -26)' : `translate(${(content + oddsWidth) / 2 + 10} 0)`}
          >
            <rect x={-oddsWidth / 2} y={-11} width={oddsWidth} height={22} rx={5} />
            <text>{odds}</text>
          </g>
        )}
      </g>
    </g>
  );
}
