// Checked actions a second: `actions [ROUNDS]`.
import assert from 'node:assert/strict';
import { recordGame } from '../versus/games.js';
import { race } from './contest.ts';

const GAMES = 5;

export default function measure(rounds = 5) {
  const games = Array.from({ length: GAMES }, (_, game) => recordGame(`bench/${game}`));
  const actions = games.reduce((sum, { moves }) => sum + moves.length, 0);
  console.log(`     ${GAMES} whole games of four players, ${actions} actions`);
  async function run(runner, style, times) {
    const { value, seconds } = await runner.ask('replay', games, times, style);
    assert.deepEqual(
      value,
      games.map(({ board }) => board),
    );
    return (actions * times) / seconds;
  }
  return race({ unit: 'actions', target: 100, rounds, times: 100, run });
}
