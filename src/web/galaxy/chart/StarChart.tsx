import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type SyntheticEvent,
} from 'react';
import { combined, minus, unitsIn } from '../../../games/galaxy/fleet.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import { planetsOf } from '../../../games/galaxy/position.ts';
import { SignButton } from '../../parts/Button.tsx';
import { placesOf } from '../pace.ts';
import { useScene } from '../scene.ts';
import { forceText } from '../words.ts';
import { Arrows } from './Arrows.tsx';
import { Camera } from './camera.ts';
import styles from './Chart.module.css';
import { planetLabel } from './describe.ts';
import { layoutOf, planetTowards, type Point } from './layout.ts';
import type { Marks } from './marks.ts';
import { PlanetMark } from './PlanetMark.tsx';
import { Realms, Sky } from './Sky.tsx';

const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const TRAY_HEIGHT = 96;

interface StarChartProps {
  marks: Marks;
  /** The dice lie over the foot of the chart. */
  covered: boolean;
  /** Null for a click on empty space, and for Escape. */
  onPick: (planet: PlanetId | null) => void;
  onPoint: (planet: PlanetId) => void;
}

function planetAt({ target }: SyntheticEvent): PlanetId | null {
  const id = (target as Element).closest('[data-planet]')?.getAttribute('data-planet');
  return id ? Number(id) : null;
}

export function StarChart({ marks, covered, onPick, onPoint }: StarChartProps) {
  const scene = useScene();
  const { t, rules, board, sitting } = scene;
  const { map } = rules;
  const layout = useMemo(() => layoutOf(map), [map]);
  const { points } = layout;
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const [cursor, setCursor] = useState(() => planetsOf(scene)[0] ?? 0);
  const { selected, targets = [], ready = [], arrows = [] } = marks;

  const happening = sitting.moment ? placesOf(sitting.moment.event) : [];
  const subject =
    happening.length > 0
      ? happening
      : (marks.subject ?? (selected === undefined ? [...ready, ...targets] : [selected, ...targets]));
  const reveal = useEffectEvent((planets: readonly PlanetId[]) =>
    camera.current?.reveal(
      planets.map((planet) => points[planet]!),
      covered ? TRAY_HEIGHT : 0,
    ),
  );
  const open = useEffectEvent(() => reveal(subject.length > 0 ? subject : planetsOf(scene)));
  const follow = useEffectEvent(() => reveal(subject));

  useLayoutEffect(() => {
    const made = (camera.current = new Camera(svg.current!, world.current!, layout.bounds));
    open();
    return () => made.release();
  }, [layout]);
  const subjectKey = subject.join();
  useEffect(() => follow(), [subjectKey, covered]);

  function onKeyDown(event: KeyboardEvent) {
    const planet = planetAt(event);
    const way = WAYS[event.key];
    if (planet === null || !(way || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (!way) return onPick(planet);
    const next = planetTowards(points, planet, way);
    svg.current!.querySelector<SVGGElement>(`[data-planet="${next}"]`)!.focus({ preventScroll: true });
    camera.current!.reveal([points[next]!]);
  }

  function point(event: SyntheticEvent) {
    const planet = planetAt(event);
    if (planet === null) return;
    onPoint(planet);
    if (event.type === 'focus') setCursor(planet);
  }

  return (
    <>
      <svg
        ref={svg}
        className={styles.chart}
        role="group"
        aria-label={t('chart.label')}
        onClick={(event) => onPick(planetAt(event))}
        onKeyDown={onKeyDown}
        onPointerOver={point}
        onFocus={point}
      >
        <g ref={world}>
          <Sky map={map} layout={layout} />
          <Realms layout={layout} planets={board.planets} />
          <Arrows arrows={arrows} points={points} part="shafts" />
          {map.planets.map(({ name, type }, id) => {
            const role =
              id === selected ? 'selected' : targets.includes(id) ? 'target' : ready.includes(id) ? 'ready' : undefined;
            const tag = marks.tags?.get(id);
            const here = board.planets[id]!;
            // Forces with orders stand on their arrows, as they would on a table.
            const leaving = combined(
              here.owner === null ? [] : board.players[here.owner]!.marches.filter(({ from }) => from === id),
            );
            const staying = { ...here, troops: here.troops - leaving.troops, ships: minus(here.ships, leaving.ships) };
            const label = [
              planetLabel(scene, id),
              unitsIn(leaving) > 0 && t('chart.leaving', { force: forceText(t, leaving) }),
              role === 'target' && t('chart.target'),
              tag,
            ]
              .filter(Boolean)
              .join(' ');
            return (
              <PlanetMark
                key={id}
                {...{ id, name, type, role, tag, label }}
                {...points[id]!}
                planet={staying}
                tabbable={id === cursor}
              />
            );
          })}
          <Arrows arrows={arrows} points={points} part="labels" />
          {happening.map((planet, index) => (
            <circle
              key={`${sitting.moment!.id} ${index}`}
              cx={points[planet]!.x}
              cy={points[planet]!.y}
              r={44}
              className={styles.ping}
              data-event={sitting.moment!.event.type}
            />
          ))}
        </g>
      </svg>
      <div className={styles.zoom}>
        <SignButton
          small
          tone="plain"
          sign="fit"
          label={t('chart.showAll')}
          onPress={() => camera.current!.showAll()}
        />
        <SignButton
          small
          tone="plain"
          sign="plus"
          label={t('chart.zoomIn')}
          onPress={() => camera.current!.zoomBy(1.5)}
        />
        <SignButton
          small
          tone="plain"
          sign="minus"
          label={t('chart.zoomOut')}
          onPress={() => camera.current!.zoomBy(1 / 1.5)}
        />
      </div>
    </>
  );
}
