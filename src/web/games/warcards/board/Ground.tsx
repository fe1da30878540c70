import { memo, useMemo } from 'react';
import {
  groundOf,
  isReserve,
  reserveOf,
  stands,
  wallArea,
  wallStrength,
  type Battle,
  type Feature,
} from '../../../../games/warcards/index.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { useAfterPaint } from '../../../parts/use-after-paint.ts';
import { usePictures } from '../icons.ts';
import { armyName, useWords } from '../words.ts';
import styles from './Ground.module.css';
import { shownIn, type Layout } from './layout.ts';
import { placedAt, type Box } from './packing.ts';

/** The style of a strip along the side that two touching areas share. */
function edgeOf(one: Box, other: Box) {
  const upright = one.y === other.y;
  const width = upright ? one.height : one.width;
  const height = Math.max(14, Math.min(30, one.width / 5, one.height / 5));
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const box = upright ? { x: x - width / 2, y: y + (width - height) / 2 } : { x, y: y - height / 2 };
  return { ...placedAt({ ...box, width, height }), rotate: upright ? '90deg' : undefined };
}

/** A camp's name gives way to its cards. */
const crowdOf = (count: number) => (count > 4 ? 'many' : count > 0 ? 'few' : undefined);

interface GroundProps {
  battle: Battle;
  layout: Layout;
}

/** The field with its terrain, and the two camps. It glides to a new shape, and can as well set off a frame late. */
export function Ground({ battle, layout }: GroundProps) {
  return <Land {...useAfterPaint(useMemo(() => ({ battle, layout }), [battle, layout]))} />;
}

/** The areas' buttons say the same in words. */
const Land = memo(function Land({ battle, layout }: GroundProps) {
  const { t, areaName } = useWords(battle);
  const pictures = usePictures();
  const { rules, terrain } = battle;
  const borders = [
    ...terrain.flatMap(({ area, toward }) => (toward === undefined ? [] : [[area, toward]])),
    ...(battle.walls ?? []).map((_, wall) => [wallArea(rules, wall), wallArea(rules, wall) - rules.columns]),
  ].map((areas) => areas.map((area) => layout.areas[area]!));
  const isUnderEdge = (box: Box) => borders.some((pair) => pair.includes(box) && pair.some(({ y }) => y < box.y));
  const edge = ({ kind, area, toward }: Feature) => {
    if (toward === undefined) return null;
    const style = edgeOf(layout.areas[area]!, layout.areas[toward]!);
    return <div key={area} className={styles.edge} style={style} data-kind={kind} />;
  };
  return (
    <div aria-hidden>
      <div className={styles.field} style={placedAt(layout.field)} />
      {groundOf(battle).map(({ kind }, area) => {
        const box = layout.areas[area]!;
        const front = layout.fronts.get(area);
        const side = area - reserveOf(rules, 0);
        return isReserve(rules, area) ? (
          <div
            key={area}
            className={styles.camp}
            style={placedAt(box)}
            data-side={side}
            data-crowd={crowdOf(battle.units.filter((unit) => shownIn(battle, unit) === area).length)}
          >
            <Icon path={pictures.tent} size="1.7em" />
            <span>{t('board.camp', { army: armyName(t, rules.armies[side]!) })}</span>
          </div>
        ) : (
          <div
            key={area}
            className={styles.plot}
            style={placedAt(box)}
            data-kind={kind ?? undefined}
            data-under-edge={isUnderEdge(box) || undefined}
          >
            <span className={styles.label}>
              {areaName(area)}{' '}
              {kind && !battle.units.some((unit) => unit.area === area) && (
                <span>{t(`warcards:terrain.${kind}.name`)}</span>
              )}
            </span>
            {front !== undefined && <span className={styles.front} style={{ top: front - box.y }} />}
          </div>
        );
      })}
      {terrain.map(edge)}
      {battle.walls?.map((hits, wall) => {
        const area = wallArea(rules, wall);
        const state = stands(battle, wall) ? (wall === rules.castle!.gate ? 'gate' : 'wall') : 'breach';
        return (
          <div
            key={wall}
            className={styles.edge}
            style={edgeOf(layout.areas[area]!, layout.areas[area - rules.columns]!)}
            data-wall={state}
          >
            {state === 'gate' && <Icon path={pictures.gate} size="1.5em" />}
            {state !== 'breach' && hits > 0 && <b>{`${hits}/${wallStrength(rules, wall)}`}</b>}
          </div>
        );
      })}
    </div>
  );
});
