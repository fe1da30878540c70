// Learns the master bot's networks by self-play: `npm run train [-- NAME...]`. The same code gives the same weights.
import { readFileSync } from 'node:fs';
import { fastDice } from '../src/core/dice.ts';
import { save } from './save.ts';
import { galaxyCourse } from './train/galaxy.ts';
import { Learner } from './train/learner.ts';
import { Targets } from './train/readings.ts';
import { warCardsCourse } from './train/warcards.ts';

/** `plain` games by rules of thumb come first, unless it starts `from` another network. Each lesson is studied `times`, on average. */
const NETWORKS = {
  turns: {
    file: 'src/bots/galaxy/master/turns.json',
    course: (dice) => galaxyCourse('turns', dice),
    ...{ plain: 700, searched: 18_000, times: 2, lambda: 0.85 },
  },
  simultaneous: {
    file: 'src/bots/galaxy/master/simultaneous.json',
    course: (dice, leaning) => galaxyCourse('simultaneous', dice, leaning),
    from: 'turns',
    ...{ plain: 0, searched: 5000, times: 2, lambda: 0.85 },
  },
  warcards: {
    file: 'src/bots/warcards/master/weights.json',
    course: warCardsCourse,
    ...{ plain: 3000, searched: 17_000, times: 5, lambda: 0.7 },
  },
};

const REMEMBERED = 200_000;
const RATE = 0.002;
const REPORT_EVERY = 500;

async function train(name) {
  const { file, course, from, plain, searched, times, lambda } = NETWORKS[name];
  const dice = fastDice(`train/${name}`);
  const start = from && JSON.parse(readFileSync(NETWORKS[from].file, 'utf8'));
  const { shape, play, fileOf } = course(dice, start?.leaning);
  const learner = new Learner(shape, REMEMBERED, dice, start?.weights);
  const targets = new Targets();
  let error = 0;
  for (let game = 1; game <= plain + searched; game++) {
    // At first the readings mean nothing, so the result counts for most.
    const blend = 0.97 + (lambda - 0.97) * Math.min(1, game / (1.5 * plain));
    const pace = 1 - 0.85 * (Math.max(0, game - plain) / searched);
    const lessons = play(learner.mean, game > plain, targets, pace).flatMap(({ readings, result }) =>
      targets.lessonsOf(readings, result, blend),
    );
    for (const lesson of lessons) learner.add(lesson);
    if (game > 20) error += learner.study(1 + times * lessons.length, RATE * pace);
    if (game % REPORT_EVERY > 0) continue;
    console.log(
      `${name}: ${game} of ${plain + searched} games, squared error ${(error / REPORT_EVERY).toFixed(4)}, ${process.uptime().toFixed(0)} s`,
    );
    error = 0;
  }
  await save(file, fileOf([...learner.mean.weights]));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(NETWORKS);
const unknown = names.find((name) => !(name in NETWORKS));
if (unknown) throw new Error(`There is no network "${unknown}". Choose among ${Object.keys(NETWORKS).join(', ')}.`);
for (const name of names) await train(name);
