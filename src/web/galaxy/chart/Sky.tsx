import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { chartOf, PLANET_TYPES, type GalaxyMap, type PlanetType } from '../../../games/galaxy/map.ts';
import type { Planet } from '../../../games/galaxy/state.ts';
import { seatColour } from '../../parts/Emblem.tsx';
import { scatter } from '../../parts/Starfield.tsx';
import { placeName } from '../words.ts';
import styles from './Chart.module.css';
import { linesOf, type Layout } from './layout.ts';

const SECTOR_HUES = [38, 170, 325, 215, 268, 8];

const sectorColour = (sector: number, lightness: number): string =>
  `hsl(${SECTOR_HUES[sector] ?? (sector * 137) % 360} 78% ${lightness}%)`;

/** The lit side, the body and the night side of each kind of planet. */
export const PLANET_SHADES: Record<PlanetType, readonly [string, string, string]> = {
  capital: ['#ffe6a3', '#c48a22', '#3a2208'],
  agricultural: ['#b6f0a0', '#35924f', '#0a2a1c'],
  mining: ['#f5b898', '#a4522f', '#2e120c'],
  shipyard: ['#c6dcf5', '#4f739f', '#111d33'],
  energy: ['#e0c2ff', '#7d4bd0', '#1d0f40'],
};

function lanePath({ points, lanes }: Layout, wanted: (a: number, b: number) => boolean): string {
  return lanes
    .filter(([a, b]) => wanted(a, b))
    .map(([a, b]) => `M${points[a]!.x} ${points[a]!.y}L${points[b]!.x} ${points[b]!.y}`)
    .join('');
}

/** All of the chart that never changes. Nebulae are gradients, not blurs, which would be redrawn on every pan. */
export const Sky = memo(function Sky({ map, layout }: { map: GalaxyMap; layout: Layout }) {
  const { t } = useTranslation('galaxy-page');
  const { sectorOf } = chartOf(map);
  return (
    <g aria-hidden pointerEvents="none">
      <defs>
        {map.sectors.map((_, sector) => (
          <radialGradient key={sector} id={`nebula-${sector}`}>
            {[0.25, 0.19, 0.1, 0.03, 0].map((opacity, i) => (
              <stop key={i} offset={i / 4} stopColor={sectorColour(sector, 52)} stopOpacity={opacity} />
            ))}
          </radialGradient>
        ))}
        {PLANET_TYPES.map((type) => (
          <radialGradient key={type} id={`planet-${type}`} cx=".3" cy=".24" r=".86">
            {PLANET_SHADES[type].map((shade, i) => (
              <stop key={shade} offset={[0, 0.36, 1][i]} stopColor={shade} />
            ))}
          </radialGradient>
        ))}
        <radialGradient id="target-glow">
          <stop offset=".4" stopColor="#fff6dc" />
          <stop offset=".66" stopColor="#ffd98a" stopOpacity=".45" />
          <stop offset="1" stopColor="#ffd98a" stopOpacity="0" />
        </radialGradient>
      </defs>
      <g className={styles.nebulae}>
        {layout.points.map(({ x, y }, planet) => (
          <g
            key={planet}
            transform={`translate(${x} ${y}) rotate(${scatter(planet) * 360})`}
            fill={`url(#nebula-${sectorOf[planet]})`}
          >
            <circle r={170} />
            <ellipse cx={35} rx={150} ry={55 + 40 * scatter(planet + 0.5)} fillOpacity={0.55} />
          </g>
        ))}
      </g>
      <path d={lanePath(layout, (a, b) => sectorOf[a] === sectorOf[b])} className={styles.lane} />
      <path d={lanePath(layout, (a, b) => sectorOf[a] !== sectorOf[b])} className={styles.lane} strokeDasharray="7 7" />
      {map.sectors.map(({ name, bonus }, sector) => {
        const { x, y } = layout.labels[sector]!;
        const lines = [...linesOf(placeName(t, name)), t('plus', { value: bonus })];
        return (
          <g key={name} fill={sectorColour(sector, 78)} className={styles.sector}>
            {lines.map((line, i) => (
              <text key={i} x={x} y={y + 19 * (i - (lines.length - 1) / 2)}>
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </g>
  );
});

/** The lanes within each player's realm take its colour, so that empires and their fronts show at a glance. */
export function Realms({ layout, planets }: { layout: Layout; planets: readonly Planet[] }) {
  const seats = new Set(planets.flatMap(({ owner }) => owner ?? []));
  return [...seats].map((seat) => (
    <path
      key={seat}
      d={lanePath(layout, (a, b) => planets[a]!.owner === seat && planets[b]!.owner === seat)}
      stroke={seatColour(seat)}
      className={styles.realm}
    />
  ));
}
