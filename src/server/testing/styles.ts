import { games } from './catalogue.ts';
import { tender } from './tender.ts';

const options = { style: 'simultaneous' };

/** Every game as it comes, and in its simultaneous style if it has one. */
export const STYLES = games.flatMap((game) => {
  if (game === tender) return [{ name: game.id, game, options: { rounds: 30 }, simultaneous: true }];
  const usual = { name: game.id, game, options: {}, simultaneous: false };
  const hasStyle = game.optionsSchema.safeParse(options).data?.style === options.style;
  return hasStyle ? [usual, { name: `${game.id}, simultaneous`, game, options, simultaneous: true }] : [usual];
});
