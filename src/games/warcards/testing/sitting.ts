import { Match, resolveRules } from '../../../core/match.ts';
import { streamOf } from '../../../core/stream.ts';
import { warCards } from '../index.ts';

const HUMANS = [{ kind: 'human' }, { kind: 'human' }];

export const resolved = (options) => resolveRules(warCards, HUMANS, options);

/** A started match between two people. */
export function sitDown(options = {}, secret = 'test') {
  const match = Match.setUp(warCards, resolved(options).value, HUMANS, streamOf({ secret, nonces: [] }));
  match.start();
  return match;
}
