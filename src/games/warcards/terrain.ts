import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Battle, Rules } from './battle.ts';
import type { Feature, TerrainKind } from './content/terrain.ts';
import { areasTouching, ATTACKER, DEFENDER, homeLine, isReserve, lineOf, LINES, touch } from './field.ts';
import { layOut } from './ground.ts';
import { firstRefusal, type Decision, type Step } from './step.ts';

/** W3. Reserves do not count as a way round: neither army can use the other's. */
function allReachable(rules: Rules, terrain: readonly Feature[]): boolean {
  const plots = layOut(rules, terrain);
  const reached = new Set([0]);
  for (const area of reached) for (const { to } of plots[area]!.exits) if (!isReserve(rules, to)) reached.add(to);
  return reached.size === LINES * rules.columns;
}

function checkFeature(rules: Rules, others: readonly Feature[], feature: Feature): Refusal | null {
  const { kind, area, toward } = feature;
  const { edge, impassable } = rules.terrainEffects[kind];
  if (isReserve(rules, area)) return refuse('W3', 'terrainOffField');
  if (lineOf(rules, area) === homeLine(ATTACKER)) return refuse('W3', 'terrainInAttackersLine');
  if (others.some((other) => other.area === area)) return refuse('W3', 'terrainTwice');
  if (!edge) return toward === undefined ? null : refuse('W23', 'terrainHasNoEdge');
  if (toward === undefined || !touch(rules, area, toward)) return refuse('W23', 'terrainNeedsEdge');
  if (others.some((other) => other.area === toward && other.toward === area)) return refuse('W3', 'edgeTwice');
  return impassable && !allReachable(rules, [...others, feature]) ? refuse('W3', 'areaCutOff') : null;
}

/** W3: whether the features can be added, in order, to those that already lie on the field. */
export function checkFeatures(rules: Rules, lying: readonly Feature[], features: readonly Feature[]): Refusal | null {
  return firstRefusal([...features.entries()], ([index, feature]) =>
    checkFeature(rules, [...lying, ...features.slice(0, index)], feature),
  );
}

/** Every legal way to add one piece. */
export function sitesFor({ rules, terrain }: Pick<Battle, 'rules' | 'terrain'>, kind: TerrainKind): Feature[] {
  return Array.from({ length: LINES * rules.columns }, (_, area): Feature[] =>
    rules.terrainEffects[kind].edge
      ? areasTouching(rules, area).map((toward) => ({ kind, area, toward }))
      : [{ kind, area }],
  )
    .flat()
    .filter((feature) => !checkFeature(rules, terrain, feature));
}

const countOf = (kinds: readonly TerrainKind[], kind: TerrainKind) => kinds.filter((other) => other === kind).length;

const placing: Decision<'placeTerrain'> = {
  name: 'placeTerrain',
  open: ({ state }) => state.terrainToPlace.some((kind) => sitesFor(state, kind).length > 0),
  choices: (battle) => ({
    decision: 'placeTerrain',
    pieces: [...new Set(battle.terrainToPlace)].map((kind) => ({
      kind,
      count: countOf(battle.terrainToPlace, kind),
      sites: sitesFor(battle, kind),
    })),
  }),
  check(battle, _side, { features, confirm }) {
    if (features.length === 0 && !confirm) return refuse('W3', 'nothingToDo');
    const kinds = features.map((feature) => feature.kind);
    if (kinds.some((kind) => countOf(kinds, kind) > countOf(battle.terrainToPlace, kind))) {
      return refuse('W3', 'noSuchTerrain');
    }
    return checkFeatures(battle.rules, battle.terrain, features);
  },
  play(table, _side, { features, confirm }) {
    for (const feature of features) table.emit({ type: 'terrainPlaced', feature });
    return confirm;
  },
};

export const terrain: Step = { name: 'terrain', stages: [{ decision: placing, side: DEFENDER }] };
