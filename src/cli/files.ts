import { readFile, stat, writeFile } from 'node:fs/promises';
import { decodeText } from '../formats/text.ts';
import { Failure } from './output.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EEXIST: 'it already exists',
  EACCES: 'permission was denied',
};

/** A user's file, whole. */
export async function readBytes(file: string, maxBytes: number): Promise<Buffer> {
  try {
    if ((await stat(file)).size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MB`);
    return await readFile(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot read ${file}: ${CAUSES[code] ?? message}.`);
  }
}

/** Makes a file, and never writes over one. */
export async function writeNewFile(file: string, text: string): Promise<void> {
  await writeFile(file, text, { flag: 'wx' }).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new Failure(
      `Cannot write ${file}: ${code === 'ENOENT' ? 'its folder does not exist' : (CAUSES[code] ?? message)}.`,
    );
  });
}

/** A JSON file, however it was saved. */
export async function readJsonFile(file: string, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(file, maxBytes);
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new Failure(`${file} is not JSON: ${bytes.length === 0 ? 'it is empty' : (error as Error).message}.`);
  }
}
