import { games } from './catalogue.ts';

const simultaneous = { style: 'simultaneous' };

/** Every game as it comes, and in its simultaneous style if it has one. */
export const STYLES = games.flatMap((game) => {
  const usual = { name: game.id, game, options: game.id === 'tender' ? { rounds: 30 } : {} };
  const hasStyle = game.optionsSchema.safeParse(simultaneous).data?.style === simultaneous.style;
  return hasStyle ? [usual, { name: `${game.id}, simultaneous`, game, options: simultaneous }] : [usual];
});
