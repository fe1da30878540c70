import type { Entry } from '../../../core/entry.ts';
import type { Game } from '../../../core/game.ts';
import { resolveRules, type Match } from '../../../core/match.ts';
import { refuse } from '../../../core/refusal.ts';
import type { SeatSpec } from '../../../core/seat.ts';
import type { Seed } from '../../../core/stream.ts';
import type { CreateMatch } from '../../../wire/match.ts';
import { distinctName, visiblePart } from '../../../wire/names.ts';
import { failure, randomKey, valueOf } from '../api.ts';
import { newLocalId, readSetup, type Setup } from './database.ts';
import { LocalLog } from './log.ts';

export const newSeed = (): Seed => ({ secret: randomKey() + randomKey(), nonces: [] });

/** Makes a match in this browser, starts it, and gives its id. */
export async function createLocal(
  game: Game,
  { options = {}, hints = true, ...asked }: Omit<CreateMatch, 'game'>,
): Promise<string> {
  const seats: SeatSpec[] = [];
  for (const { name, ...spec } of asked.seats) {
    const others = seats.map((seat) => seat.name);
    seats.push(name && visiblePart(name) ? { ...spec, name: distinctName(name, others) } : spec);
  }
  // As it would reach a server, and as it will be stored.
  const plain: unknown = JSON.parse(JSON.stringify(options));
  const rules = valueOf(resolveRules(game, seats, plain));
  return begin(game, { game: game.id, revision: game.revision, options: plain, rules, seats, hints });
}

/** The same table with new dice. A position that was tried again has no options, only the rules that they gave. */
export const createRematch = (game: Game, setup: Setup): Promise<string> =>
  setup.options === null ? begin(game, setup) : createLocal(game, setup);

/** Stores a new match, with the entries that `playOn` makes from its start, and gives its id. */
export async function begin(
  game: Game,
  table: Omit<Setup, 'id' | 'seed'>,
  seed = newSeed(),
  playOn: (match: Match) => Entry[] = () => [],
): Promise<string> {
  const setup = { ...table, id: newLocalId(), seed };
  await new LocalLog(game, setup).commit((match, made) => void made.push(match.start(), ...playOn(match)));
  return setup.id;
}

export async function openLocal(id: string, gameOf: (id: string) => Promise<Game>): Promise<LocalLog> {
  const setup = await readSetup(id);
  if (!setup) throw failure(refuse(null, 'noSuchLocalMatch'));
  const log = new LocalLog(await gameOf(setup.game), setup);
  await log.catchUp();
  return log;
}
