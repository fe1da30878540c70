import { memo } from 'react';
import { groundOf, isReserve, reserveOf, type Battle, type Feature } from '../../../games/warcards/index.ts';
import { Icon } from '../../parts/Icon.tsx';
import { PICTURES } from '../icons.ts';
import { armyName, useWords } from '../words.ts';
import styles from './Ground.module.css';
import { shownIn, type Layout } from './layout.ts';
import { placedAt, type Box } from './packing.ts';

/** The strip that two touching areas share. */
function edgeOf(one: Box, other: Box): Box & { upright: boolean } {
  const upright = one.y === other.y;
  const breadth = Math.max(10, Math.min(22, one.width / 8));
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  return upright
    ? { x: x - breadth / 2, y, width: breadth, height: one.height, upright }
    : { x, y: y - breadth / 2, width: one.width, height: breadth, upright };
}

/** The field with its terrain, and the two camps. The areas' buttons say the same in words. */
export const Ground = memo(function Ground({ battle, layout }: { battle: Battle; layout: Layout }) {
  const { t, areaName } = useWords(battle);
  const { rules, terrain } = battle;
  const edge = ({ kind, area, toward }: Feature) => {
    if (toward === undefined) return null;
    const box = edgeOf(layout.areas[area]!, layout.areas[toward]!);
    return (
      <div
        key={area}
        className={styles.edge}
        style={placedAt(box)}
        data-kind={kind}
        data-upright={box.upright || undefined}
      />
    );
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
            data-occupied={battle.units.some((unit) => shownIn(battle, unit) === area) || undefined}
          >
            <Icon path={PICTURES.tent} size="1.7em" />
            <span>{t('board.camp', { army: armyName(t, rules.armies[side]!) })}</span>
          </div>
        ) : (
          <div key={area} className={styles.plot} style={placedAt(box)} data-kind={kind ?? undefined}>
            <span className={styles.label}>
              {areaName(area)} {kind && <span>{t(`warcards:terrain.${kind}.name`)}</span>}
            </span>
            {front !== undefined && <span className={styles.front} style={{ top: front - box.y }} />}
          </div>
        );
      })}
      {terrain.map(edge)}
    </div>
  );
});
