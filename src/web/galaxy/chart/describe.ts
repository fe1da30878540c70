import { sizeOf } from '../../../games/galaxy/fleet.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import type { Scene } from '../scene.ts';
import { fleetText, forceText } from '../words.ts';

/** Who holds a planet, and with what. */
export function garrisonText({ t, board, sitting }: Scene, id: PlanetId): string {
  const planet = board.planets[id]!;
  if (planet.owner === null) return t('chart.empty');
  const held = {
    name: sitting.names[planet.owner],
    force: forceText(t, planet),
    grounded: fleetText(t, planet.grounded),
  };
  return t(sizeOf(planet.grounded) > 0 ? 'chart.heldGrounded' : 'chart.held', held);
}

export function planetLabel(scene: Scene, id: PlanetId): string {
  const { t, rules } = scene;
  const { name, type } = rules.map.planets[id]!;
  return t('chart.planet', { name, type: t(`galaxy:planetType.${type}`), garrison: garrisonText(scene, id) });
}
