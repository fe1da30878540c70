import type { Generated } from 'kysely';
import type { Role } from '../../wire/clubs.ts';

/** 0 or 1, which both databases take. */
type Flag = number;

/** Players, clubs and seasons. Every token, code and invitation is stored as its digest. */
export interface ClubTables {
  /** One who has deleted themself keeps a row with no name, for others' records to point at. */
  players: { id: string; name: string | null; created_at: number };
  devices: { id: string; player_id: string; token: string; label: string; created_at: number; push: string | null };
  /** Each is good once. A passkey's challenge for signing in has no player. */
  codes: { code: string; kind: 'link' | 'recovery' | 'challenge'; player_id: string | null; expires_at: number | null };
  passkeys: { id: string; player_id: string; public_key: string; counter: number; created_at: number };
  /** Where to look for a player's matches. A match's room says whether they still have a part in it. */
  holdings: { player_id: string; match_id: string };
  shelves: { player_id: string; shelf: string; rev: number; items: string };
  clubs: { id: string; name: string; invite: string; created_at: number };
  /** One who was removed keeps a row with no role, and the invitation that will not bring them back. */
  members: { club_id: string; player_id: string; role: Role | null; barred_from: string | null; joined_at: number };
  club_items: { id: string; club_id: string; player_id: string; shelf: string; name: string; item: string };
  seasons: {
    id: string;
    club_id: string;
    name: string;
    game: string;
    terms: string;
    rounds: number;
    closed: Flag;
    created_at: number;
  };
  /** `points` are thousandths. The sums change in the same transaction as the results that they are of. */
  entrants: {
    season_id: string;
    player_id: string;
    active: Flag;
    points: number;
    played: number;
    wins: number;
    byes: number;
    /** The player's rating when the season was closed, if they had one. */
    closing_mu: Generated<number | null>;
  };
  /** `terms` are those that its online tables are made with. */
  rounds: { season_id: string; round: number; terms: string; byes: string };
  club_tables: {
    id: string;
    club_id: string;
    season_id: string | null;
    round: number | null;
    position: number;
    game: string;
    title: string;
    made_by: string;
    match_id: string | null;
    /** `unmade`: its match is yet to be made. `open`: it has no result yet. */
    stage: 'unmade' | 'open' | 'done';
    /** By seat. */
    players: string;
    teams: string | null;
    /** As lists of seats. Null at a table that is done, if it was not played. */
    placings: string | null;
    rated: Flag;
    /** Its place among the results of its club and game, which a correction does not change. */
    seq: number | null;
    at: number;
  };
  /** Who has a result at which table. */
  sittings: { player_id: string; table_id: string };
  /** How far the ratings have been counted. A correction raises `version`, and sets `counted` back to 0. */
  ledgers: { club_id: string; game: string; results: number; counted: number; version: number };
  ratings: { club_id: string; game: string; player_id: string; mu: number; sigma: number; curve: string };
}

const of = (column: string, table: string) => `${column} text not null references ${table} (id) on delete cascade`;
const [PLAYER, CLUB, SEASON] = [of('player_id', 'players'), of('club_id', 'clubs'), of('season_id', 'seasons')];
const REAL = 'double precision not null';
const WHOLE = 'integer not null';

export const CLUB_SCHEMA = [
  `create table players (id text primary key, name text, created_at ${REAL})`,
  `create table devices (
    id text primary key, ${PLAYER}, token text not null unique, label text not null, created_at ${REAL}, push text)`,
  'create index devices_player on devices (player_id)',
  'create table codes (code text primary key, kind text not null, player_id text, expires_at double precision)',
  'create index codes_player on codes (player_id)',
  'create index codes_expiry on codes (expires_at) where expires_at is not null',
  `create table passkeys (id text primary key, ${PLAYER}, public_key text not null, counter ${REAL}, created_at ${REAL})`,
  'create index passkeys_player on passkeys (player_id)',
  `create table holdings (${PLAYER}, ${of('match_id', 'matches')}, primary key (player_id, match_id))`,
  'create index holdings_match on holdings (match_id)',
  `create table shelves (${PLAYER}, shelf text not null, rev ${WHOLE}, items text not null, primary key (player_id, shelf))`,
  `create table clubs (id text primary key, name text not null, invite text not null, created_at ${REAL})`,
  `create table members (${CLUB}, ${PLAYER}, role text, barred_from text, joined_at ${REAL}, primary key (club_id, player_id))`,
  'create index members_player on members (player_id)',
  `create table club_items (
    id text primary key, ${CLUB}, ${PLAYER}, shelf text not null, name text not null, item text not null)`,
  'create index club_items_club on club_items (club_id)',
  `create table seasons (
    id text primary key, ${CLUB}, name text not null, game text not null, terms text not null, rounds ${WHOLE},
    closed ${WHOLE}, created_at ${REAL})`,
  'create index seasons_club on seasons (club_id)',
  `create table entrants (
    ${SEASON}, ${PLAYER}, active ${WHOLE}, points ${WHOLE}, played ${WHOLE}, wins ${WHOLE}, byes ${WHOLE},
    primary key (season_id, player_id))`,
  `create table rounds (${SEASON}, round ${WHOLE}, terms text not null, byes text not null, primary key (season_id, round))`,
  `create table club_tables (
    id text primary key, ${CLUB}, season_id text, round integer, position ${WHOLE}, game text not null, title text not null,
    made_by text not null, match_id text, stage text not null, players text not null, teams text, placings text,
    rated ${WHOLE}, seq integer, at ${REAL})`,
  'create index club_tables_stage on club_tables (club_id, stage, at)',
  'create index club_tables_round on club_tables (season_id, round)',
  'create index club_tables_seq on club_tables (club_id, game, seq)',
  `create table sittings (${PLAYER}, ${of('table_id', 'club_tables')}, primary key (player_id, table_id))`,
  'create index sittings_table on sittings (table_id)',
  `create table ledgers (
    ${CLUB}, game text not null, results ${WHOLE}, counted ${WHOLE}, version ${WHOLE}, primary key (club_id, game))`,
  `create table ratings (
    ${CLUB}, game text not null, ${PLAYER}, mu ${REAL}, sigma ${REAL}, curve text not null,
    primary key (club_id, game, player_id))`,
];
