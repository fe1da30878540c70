import type { TFunction } from 'i18next';
import {
  columnOf,
  lineOf,
  LINES,
  SIDES,
  wallArea,
  wallStrength,
  type Area,
  type Feature,
  type Rules,
} from '../../../../games/warcards/index.ts';
import { Glyph } from '../../../parts/Glyph.tsx';
import { PICTURES } from '../icons.ts';
import { gridName } from '../words.ts';
import { CARD, WINDOW, type Size } from '../../../features/print/paper.ts';
import styles from '../../../features/print/pieces.module.css';
import { poster } from '../../../features/print/poster.tsx';
import type { Leaf } from '../../../features/print/Sheet.tsx';

/** An area holds two cards face to face. A wide one holds three such pairs. */
export const AREA_WIDTHS = { narrow: WINDOW.width / 2, wide: WINDOW.width };
export type AreaWidth = keyof typeof AREA_WIDTHS;
const AREA_DEPTH = 2 * CARD;

type Ground = Pick<Rules, 'columns' | 'terrain' | 'castle'>;

export const fieldSize = ({ columns }: Ground, areas: AreaWidth): Size => ({
  width: columns * AREA_WIDTHS[areas],
  height: LINES * AREA_DEPTH + SIDES.length * CARD,
});

/** W3, as the attacker sees it. What belongs to the defender faces the other way. */
function Field({ t, ground, areas }: { t: TFunction; ground: Ground; areas: AreaWidth }) {
  const { width, height } = fieldSize(ground, areas);
  const across = AREA_WIDTHS[areas];
  const centreOf = (area: Area) => ({
    x: (columnOf(ground, area) + 0.5) * across,
    y: height - CARD - (lineOf(ground, area) + 0.5) * AREA_DEPTH,
  });

  function terrain({ kind, area, toward = area }: Feature) {
    const [one, other] = [centreOf(area), centreOf(toward)];
    const upright = one.x !== other.x;
    const place = `translate(${(one.x + other.x) / 2} ${(one.y + other.y) / 2}) rotate(${upright ? 90 : 0})`;
    const half = (upright ? AREA_DEPTH : across) / 2;
    const sentences = t(`warcards:terrain.${kind}.text`).split(/(?<=\.) /);
    return (
      <g key={area} transform={place} data-kind={kind}>
        {toward === area ? <Glyph path={PICTURES[kind]} x={0} y={-26} size={44} /> : <line x1={-half} x2={half} />}
        {[t(`warcards:terrain.${kind}.name`), ...sentences].map((line, index) => (
          <text key={index} y={8 + 4.6 * index}>
            {line}
          </text>
        ))}
      </g>
    );
  }

  /** W26: with a box to tick for each hit. */
  function wall(column: number) {
    const { x, y } = centreOf(wallArea(ground, column));
    const strength = wallStrength(ground, column);
    return (
      <g key={column} transform={`translate(${x} ${y + AREA_DEPTH / 2})`} data-kind="fortification">
        <line x1={-across / 2} x2={across / 2} />
        {Array.from({ length: strength }, (_, hit) => (
          <rect key={hit} x={5 * (hit - strength / 2)} y={-9} width={4} height={4} />
        ))}
        <Glyph path={PICTURES[column === ground.castle!.gate ? 'gate' : 'wall']} x={0} y={-17} size={12} />
      </g>
    );
  }

  return (
    <g className={styles.field}>
      {ground.terrain.map(terrain)}
      {ground.castle && Array.from({ length: ground.columns }, (_, column) => wall(column))}
      {Array.from({ length: LINES * ground.columns }, (_, area) => (
        <g key={area} transform={`translate(${centreOf(area).x} ${centreOf(area).y})`}>
          <rect x={-across / 2} y={-AREA_DEPTH / 2} width={across} height={AREA_DEPTH} />
          {[0, 180].map((angle) => (
            <text key={angle} x={5 - across / 2} y={AREA_DEPTH / 2 - 5} transform={`rotate(${angle})`}>
              {gridName(ground, area)}
            </text>
          ))}
        </g>
      ))}
      {SIDES.map((side) => (
        <g key={side} transform={`rotate(${180 * side} ${width / 2} ${height / 2}) translate(0 ${height - CARD})`}>
          <rect width={width} height={CARD} />
          {Array.from({ length: ground.columns }, (_, column) => (
            <g key={column} transform={`translate(${(column + 0.5) * across} 0)`}>
              <Glyph path={PICTURES.tent} x={0} y={25} size={26} className={styles.faint} />
              <text y={48} textAnchor="middle" fontSize={5}>
                {t(`warcards-page:area.reserve.${side}`)}
              </text>
            </g>
          ))}
        </g>
      ))}
    </g>
  );
}

export const fieldLeaves = (t: TFunction, ground: Ground, areas: AreaWidth): Leaf[] =>
  poster(t, {
    ...fieldSize(ground, areas),
    title: t('print:part.field'),
    turned: false,
    draw: () => <Field {...{ t, ground, areas }} />,
  });
