import { mapOf } from '../../games/galaxy/testing/scene.ts';
import { games } from './catalogue.ts';
import { tender } from './tender.js';

/** The capitals touch, so that war starts in the first round. */
const map = mapOf('A:capital B:capital C:capital M:mining S:shipyard G:agricultural', 'AB BC CA AM BS CG MS SG');
const skirmish = { map, roundLimit: 5, start: { troops: 8, credits: 100_000 } };

const BRIEF = { galaxy: skirmish, campaign: { ...skirmish, fieldBattleFrom: 3 } };

function styleOf(game, options, simultaneous) {
  const name = options.style ? `${game.id}, ${options.style}` : game.id;
  return { name, game, options, brief: { ...options, ...BRIEF[game.id] }, simultaneous };
}

/** Every game as it comes, and in its simultaneous style if it has one. `brief` are options for a short match. */
export const STYLES = games.flatMap((game) => {
  if (game === tender) return [styleOf(game, { rounds: 10 }, true)];
  const options = { style: 'simultaneous' };
  const hasStyle = game.optionsSchema.safeParse(options).data?.style === options.style;
  return [styleOf(game, {}, false), ...(hasStyle ? [styleOf(game, options, true)] : [])];
});

export const REAL_STYLES = STYLES.filter(({ game }) => game !== tender);
