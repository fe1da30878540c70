import { fork } from 'node:child_process';
import { once } from 'node:events';
import { percentile } from '../server/stand.ts';

/** Starts a module of `versus/` in its own process, so that it has its own copy of the rules, and no loader. */
export async function contestant(module) {
  const child = fork(new URL('../versus/answer.js', import.meta.url), [module], {
    env: { ...process.env, NODE_ENV: 'production' },
    execArgv: [],
  });
  child.on('exit', (code) => {
    if (code !== 0) throw new Error(`The process of ${module} failed: see above.`);
  });
  await once(child, 'message');
  return {
    /** Gives the function's `value`, and the `seconds` of processor time that it took. */
    async ask(task, ...args) {
      child.send({ task, args });
      return (await once(child, 'message'))[0];
    },
    leave: () => child.disconnect(),
  };
}

export const median = (values) => percentile(values, 0.5);

export const whole = (value) => Math.round(value).toLocaleString('en');

export const verdict = (met, line) => console.log(`${met ? 'ok  ' : 'MISS'} ${line}`);

/** Enough for V8 to finish optimising, whose threads count as processor time. */
const WARM_UPS = 4;

/**
 * Ours and each style of boardgame.io take turns. `run` gives the rate of one turn; it should do `times` the work for
 * ours, whose turn would otherwise be too short to time.
 */
export async function race({ unit, target, rounds, times, run }) {
  const sides = [];
  for (const style of [null, 'mutating', 'copying']) {
    sides.push({ style, rates: [], runner: await contestant(style ? 'theirs' : 'ours') });
  }
  for (let round = -WARM_UPS; round < rounds; round++) {
    for (const { style, rates, runner } of sides) {
      const rate = await run(runner, style, style ? 1 : times);
      if (round >= 0) rates.push(rate);
    }
  }
  for (const { runner } of sides) runner.leave();

  const [ours, ...others] = sides;
  console.log(`     Starbanner: ${whole(median(ours.rates))} ${unit} a second`);
  for (const { style, rates } of others) {
    const ratios = rates.map((rate, round) => ours.rates[round] / rate);
    const spread = `${whole(Math.min(...ratios))} to ${whole(Math.max(...ratios))}`;
    verdict(
      median(ratios) >= target,
      `boardgame.io, ${style}: ${whole(median(rates))}. Ours is ${whole(median(ratios))} times that (${spread}; target ${target})`,
    );
  }
}
