// A club's ratings in one game, counted from its results in order by OpenSkill, which takes many players and teams.
import { breathe } from '../breathe.ts';
import { batchesOf, type Db } from '../store/db.ts';
import { inClub } from './members.ts';
import { playersAt, sidesAt } from './scoring.ts';
import { FIRST_RATING } from '../../wire/players.ts';

const NEWCOMER = { mu: 25, sigma: 25 / 3 };
const RESULTS_AT_ONCE = 250;
/** The latest points of a curve that are kept. */
const CURVE = 500;

/** On a scale that players know from chess. */
export const ratingOf = (mu: number | null): number =>
  Math.round(FIRST_RATING + 40 * ((mu ?? NEWCOMER.mu) - NEWCOMER.mu));

interface Rated {
  mu: number;
  sigma: number;
  curve: [at: number, rating: number][];
}

/** The ratings of those who have played since result `after`, which are counted on from what is stored. */
async function countOn(db: Db, club: string, game: string, after: number, upTo: number): Promise<Map<string, Rated>> {
  const { rate } = await import('openskill');
  const rated = new Map<string, Rated>();
  for (let from = after; from < upTo; from += RESULTS_AT_ONCE) {
    await breathe();
    const results = await db
      .selectFrom('club_tables')
      .select(['players', 'teams', 'placings', 'rated', 'at'])
      .where('club_id', '=', club)
      .where('game', '=', game)
      .where('seq', '>', from)
      .where('seq', '<=', Math.min(upTo, from + RESULTS_AT_ONCE))
      .orderBy('seq')
      .execute();
    const counted = results.filter((result) => result.rated && result.placings !== null);
    const unknown = [...new Set(counted.flatMap(playersAt) as string[])].filter((player) => !rated.has(player));
    for (const player of unknown) rated.set(player, { ...NEWCOMER, curve: [] });
    for (const some of after > 0 ? batchesOf(unknown) : []) {
      const stored = db
        .selectFrom('ratings')
        .selectAll()
        .where('club_id', '=', club)
        .where('game', '=', game)
        .where('player_id', 'in', some);
      for (const { player_id, mu, sigma, curve } of await stored.execute())
        rated.set(player_id, { mu, sigma, curve: JSON.parse(curve) as Rated['curve'] });
    }

    for (const result of counted) {
      const [players, sides] = [playersAt(result), sidesAt(result)];
      const teams = sides.map(({ seats }) => seats.map((seat) => rated.get(players[seat]!)!));
      const before = teams.map((team) => team.map(({ mu, sigma }) => ({ mu, sigma })));
      const rank = sides.map(({ place }) => place + 1);
      const placed = rate(before, { rank });
      for (const [side, { seats, leavers }] of sides.entries())
        for (const [at, one] of teams[side]!.entries()) {
          const after = leavers.includes(seats[at]!)
            ? rate(before, { rank: rank.with(side, players.length + 1) })
            : placed;
          Object.assign(one, after[side]![at]).curve.push([result.at, ratingOf(one.mu)]);
        }
    }
  }
  return rated;
}

/** The counting is done outside any transaction, and is kept only if no result was corrected, and nobody counted, meanwhile. */
async function catchUp(db: Db, club: string): Promise<void> {
  for (;;) {
    const behind = await db
      .selectFrom('ledgers')
      .selectAll()
      .where('club_id', '=', club)
      .whereRef('counted', '<', 'results')
      .executeTakeFirst();
    if (!behind) return;
    const { game, counted, results, version } = behind;
    const rated = await countOn(db, club, game, counted, results);
    const rows = [...rated].map(([player_id, { mu, sigma, curve }]) => ({
      club_id: club,
      game,
      player_id,
      mu,
      sigma,
      curve: JSON.stringify(curve.slice(-CURVE)),
    }));
    await inClub(db, club, async (db) => {
      const ledger = db
        .updateTable('ledgers')
        .set({ counted: results })
        .where('club_id', '=', club)
        .where('game', '=', game);
      if (
        (await ledger.where('counted', '=', counted).where('version', '=', version).returning('game').execute())
          .length === 0
      )
        return;
      const old = db.deleteFrom('ratings').where('club_id', '=', club).where('game', '=', game);
      if (counted === 0) await old.execute();
      for (const some of batchesOf(rows)) {
        await old
          .where(
            'player_id',
            'in',
            some.map(({ player_id }) => player_id),
          )
          .execute();
        await db.insertInto('ratings').values(some).execute();
      }
    });
  }
}

const counting = new WeakMap<Db, Map<string, Promise<void>>>();

/** Brings a club's ratings up to date. Callers take turns, so that a long count is made once. */
export function countRatings(db: Db, club: string): Promise<void> {
  const clubs = counting.get(db) ?? counting.set(db, new Map()).get(db)!;
  const turn = () => catchUp(db, club);
  const done = (clubs.get(club) ?? Promise.resolve())
    .then(turn, turn)
    .finally(() => clubs.get(club) === done && clubs.delete(club));
  clubs.set(club, done);
  return done;
}
