// Everything that the browser keeps, as one file.
import { z } from 'zod';
import { nestsDeeperThan } from '../../../core/nesting.ts';
import { accepted, refuse, refused, type Result } from '../../../core/refusal.ts';
import { decodeText } from '../../../formats/text.ts';
import { saveFile } from '../../data/save-file.ts';
import { askToPersist, recall, remember, rememberedKeys } from '../../data/storage.ts';
import { mergeValue } from './merge.ts';

const FORMAT = 'starbanner-backup';
const VERSION = 1;
const MAX_MB = 256;
const MAX_NESTING = 40;
const MAX_VALUES = 20_000;

/** They concern this device alone. */
const LEFT_OUT = ['forgotten', 'player', 'signingIn', 'synced'];

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const backupSchema = headSchema.extend({
  /** By their keys in storage. */
  values: z.record(z.string(), z.unknown()).refine((values) => Object.keys(values).length <= MAX_VALUES),
  matches: z.array(z.unknown()),
});
type Backup = z.infer<typeof backupSchema>;

const localMatches = () => import('../../data/local/matches.ts');

export function backupOf(matches: unknown[]): Backup {
  const keys = rememberedKeys().filter((key) => !LEFT_OUT.includes(key));
  const values = Object.fromEntries(keys.map((key) => [key, recall(key)]));
  return { format: FORMAT, version: VERSION, values, matches };
}

/** If the local matches cannot be read the rest is still saved, and then their fault is thrown. */
export async function downloadBackup(): Promise<void> {
  let matches: unknown[] = [];
  try {
    matches = await (await localMatches()).exportMatches();
  } finally {
    const day = new Date().toLocaleDateString('sv');
    saveFile(`starbanner-${day}.json`, JSON.stringify(backupOf(matches)), 'application/json');
  }
}

async function readBackup(file: File): Promise<Result<Backup>> {
  if (file.size > MAX_MB * 2 ** 20) return refused(refuse(null, 'backupTooLarge', { max: MAX_MB }));
  const notOne = refused(refuse(null, 'notBackup', { name: file.name }));
  let json: unknown;
  try {
    json = JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return notOne;
  }
  if ((headSchema.safeParse(json).data?.version ?? 0) > VERSION) return refused(refuse(null, 'backupNewer'));
  const { data } = backupSchema.safeParse(json);
  return data && !nestsDeeperThan(data, MAX_NESTING) ? accepted(data) : notOne;
}

/** Adds a file's contents to what the browser has. Gives the games at the table whose places are taken here. */
export async function restoreBackup(file: File): Promise<Result<{ tableGames: unknown[] }>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  const { values, matches } = backup.value;
  askToPersist();
  const tableGames: unknown[] = [];
  for (const [key, theirs] of Object.entries(values)) {
    if (theirs === null || LEFT_OUT.includes(key)) continue;
    if (recall(key) === null) remember(key, theirs);
    else if (!mergeValue(key, theirs)) tableGames.push(theirs);
  }
  await (await localMatches()).importMatches(matches);
  return accepted({ tableGames });
}
