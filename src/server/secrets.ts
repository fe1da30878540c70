import { createHmac, hash, randomBytes } from 'node:crypto';

/** Hexadecimal, so that it can be selected with a double click and never reads as a command's flag. */
export const randomText = (bytes: number): string => randomBytes(bytes).toString('hex');

export const ID_BYTES = 8;
export const TOKEN_BYTES = 20;

export const isMatchId = (text: string): boolean => /^[0-9a-f]{16}$/.test(text);

/** What is stored in place of a token or key. Tokens are long and random, so a quick hash is enough. */
export const digest = (...parts: (string | number)[]): string =>
  hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 27);

/** A secret that comes out the same each time, for whoever holds both the salt and the parts. */
export const derive = (salt: string, bytes: number, ...parts: (string | number)[]): string =>
  createHmac('sha256', salt).update(JSON.stringify(parts)).digest().toString('hex', 0, bytes);
