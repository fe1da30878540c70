import type { Seat } from '../../../core/seat.ts';
import type { ClubTable } from '../../../wire/clubs.ts';

/** As a tool for a real table has it. */
export interface TableResult {
  names: readonly string[];
  placings: readonly (readonly Seat[])[];
}

const plain = (name: string | null) => name?.trim().toLocaleLowerCase();

/** The tool's players are the table's by their names, and the others are left out. If no name is known, it is by their seats. */
export function placingsAt(table: Pick<ClubTable, 'names' | 'players'>, { names, placings }: TableResult): string[][] {
  const known = table.names.map(plain);
  const isOnly = (name: string | undefined, among: unknown[]) => among.filter((other) => other === name).length === 1;
  const byName = names
    .map(plain)
    .map((name, _, all) => (isOnly(name, known) && isOnly(name, all) ? known.indexOf(name) : -1));
  const seats = byName.every((seat) => seat < 0) ? [...names.keys()] : byName;
  return placings.map((equals) => equals.flatMap((seat) => table.players[seats[seat]!] ?? []));
}
