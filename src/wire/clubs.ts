// What the routes of players, clubs and seasons answer. The page imports only the types.
import { z } from 'zod';
import { SHELVES } from './players.ts';

const id = z.string();
const time = z.number().describe('Milliseconds since 1970.');
const role = z.enum(['member', 'organiser']);
export type Role = z.infer<typeof role>;

/** `name` is null for a player who has deleted themself. */
const person = z.object({ player: id, name: z.string().nullable() });
export type Person = z.infer<typeof person>;

export const signedIn = z.object({ id, token: z.string(), recoveryCode: z.string().optional() });
export type SignedIn = z.infer<typeof signedIn>;

export const code = z.object({ code: z.string(), expiresAt: time.optional() });
const inviteMark = z.string().describe('Changes with the invitation, and tells nothing of it.');
export const invitation = z.object({ id, invite: z.string(), inviteMark });
export type Invitation = z.infer<typeof invitation>;

export const me = z.object({
  id,
  name: z.string(),
  devices: z.array(z.object({ id, label: z.string(), createdAt: time, current: z.boolean() })),
  passkeys: z.array(z.object({ id, createdAt: time })),
  clubs: z.array(z.object({ id, name: z.string(), role })),
});
export type Me = z.infer<typeof me>;

export const myMatches = z.object({
  matches: z.array(z.object({ id, seat: z.int().nullable(), over: z.boolean(), host: z.boolean() })),
});
export type MyMatches = z.infer<typeof myMatches>;

export const shelf = z.object({ rev: z.int(), items: z.array(z.looseObject({ name: z.string() })) });
export type SyncedShelf = z.infer<typeof shelf>;
export const shelfRevs = z.object({ revs: z.partialRecord(z.enum(SHELVES), z.int()) });
export type ShelfRevs = z.infer<typeof shelfRevs>;

export const table = z.object({
  id,
  game: z.string(),
  title: z.string(),
  season: id.optional(),
  round: z.int().optional(),
  match: id.optional().describe('If it is played online.'),
  players: z.array(id.nullable()).describe('By seat. Null for a bot, or a seat that is free.'),
  names: z.array(z.string().nullable()),
  free: z.array(z.int()).describe('The seats that a member may take.'),
  teams: z.array(z.array(z.int())).optional().describe('As lists of seats.'),
  placings: z.array(z.array(id)).nullable().describe('Lists of players, the best first.'),
  state: z.enum(['waiting', 'playing', 'paused', 'finished', 'void']),
  rated: z.boolean(),
  by: id.describe('Who set it up.'),
  at: time,
});
export type ClubTable = z.infer<typeof table>;

const seasonHead = z.object({ id, name: z.string(), game: z.string(), rounds: z.int(), closed: z.boolean() });

export const club = z.object({
  id,
  name: z.string(),
  role,
  inviteMark,
  members: z.array(person.extend({ role, ratings: z.record(z.string(), z.int()) })),
  seasons: z.array(seasonHead),
  tables: z.array(table).describe('Those that wait for players or are under way, then the latest results.'),
  shelf: z.array(z.object({ id, kind: z.enum(SHELVES), name: z.string(), by: id })),
});
export type Club = z.infer<typeof club>;

export const round = z.object({ round: z.int(), tables: z.array(table), byes: z.array(id) });
export type Round = z.infer<typeof round>;

export const season = seasonHead.extend({
  ...round.shape,
  club: z.object({ id, name: z.string() }),
  role,
  tableSize: z.int(),
  teams: z.int().nullable(),
  standings: z.array(
    person.extend({
      rank: z.int(),
      played: z.int(),
      wins: z.int(),
      byes: z.int(),
      points: z.number(),
      rating: z.int(),
      active: z.boolean(),
    }),
  ),
});
export type Season = z.infer<typeof season>;

export const profile = person.extend({
  club: z.object({ id, name: z.string() }),
  ratings: z.array(z.object({ game: z.string(), rating: z.int(), curve: z.array(z.tuple([time, z.int()])) })),
  results: z.array(table),
  headToHead: z.array(person.extend({ ahead: z.int(), level: z.int(), behind: z.int() })),
});
export type Profile = z.infer<typeof profile>;

export const tables = z.object({ tables: z.array(table) });
