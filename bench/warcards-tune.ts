// `npx tsx bench/warcards-tune.ts normal|general [STEPS]` tunes, by self-play, how War Cards' `normal` bot or Campaign's
// general weighs an area. It starts with every figure at 1, and ends by setting the new ones against those that it replaces.
import generals from '../src/bots/campaign/tactics.json' with { type: 'json' };
import normals from '../src/bots/warcards/tactics.json' with { type: 'json' };
import { anyBattle, fight } from '../src/bots/warcards/testing/bouts.ts';
import { closeSkirmish, combat, dice } from './campaign-combats.ts';
import { save } from './save.ts';
import { Tuner } from './spsa.ts';

/** `draw` gives a battle that can be fought again with other figures. */
const BOTS = {
  normal: {
    file: 'src/bots/warcards/tactics.json',
    tactics: normals,
    draw(step) {
      const options = anyBattle(dice);
      return () => {
        const { ending, round } = fight(options, ['normal', 'normal'], `tune/${step}`).state;
        return { winner: ending.winner, rounds: round };
      };
    },
  },
  general: {
    file: 'src/bots/campaign/tactics.json',
    tactics: generals,
    draw() {
      const { sides, type } = closeSkirmish();
      return () => {
        const { first, rounds } = combat(...sides, type);
        return { winner: first.winner, rounds };
      };
    },
  },
};

/** By side: the share of a win that each round costs, or two careful bots would stand and stare. */
const DELAY = [0.02, 0.005];
/** Figures are tuned as logarithms, so this is how many times larger or smaller each is tried. */
const SPREAD = Math.log(1.4);
const RATE = 0.03;
const COMPARED = 2000;

const [name, steps = 30_000] = process.argv.slice(2);
if (!Object.hasOwn(BOTS, name)) throw new Error(`Choose among ${Object.keys(BOTS).join(', ')}.`);
const { file, tactics, draw } = BOTS[name];

const each = (figures, change) =>
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, change(value)]));
/** By side, as logarithms. The size of a wing, and a figure that is 0, are left as they are. */
const replaced = tactics.map((figures) =>
  each(
    Object.fromEntries(Object.entries<number>(figures).filter(([key, value]) => key !== 'wing' && value > 0)),
    Math.log,
  ),
);
const tuners = replaced.map(
  (logs) =>
    new Tuner(
      {},
      each(logs, () => SPREAD),
    ),
);

// The imported figures are overwritten in place, so that the bots use them.
const use = (side, logs) => Object.assign(tactics[side], each(logs, Math.exp));
const useAll = (bySide) => bySide.forEach((logs, side) => use(side, logs));

/** How much better a side does in one battle with the first figures than with the second. */
function leadOf(side, battle, pair) {
  const [first, second] = pair.map((logs) => {
    use(side, logs);
    const { winner, rounds } = battle();
    return (winner === null ? 0.5 : Number(winner === side)) - DELAY[side] * rounds;
  });
  return first - second;
}

for (let step = 0; step < Number(steps); step++) {
  const side = step % 2;
  useAll(tuners.map(({ best }) => best));
  const lead = leadOf(side, draw(step), tuners[side].draw(dice));
  tuners[side].learn(lead, RATE * (2 - (1.8 * step) / Number(steps)));
}

for (const [side, role] of ['attacker', 'defender'].entries()) {
  useAll(replaced);
  let lead = 0;
  for (let nth = 0; nth < COMPARED; nth++)
    lead += leadOf(side, draw(`compared/${nth}`), [tuners[side].best, replaced[side]]);
  console.log(
    `The new ${role} leads the old by ${((100 * lead) / COMPARED).toFixed(1)} points, over ${COMPARED} battles.`,
  );
}
useAll(tuners.map(({ best }) => best));
await save(file, tactics, 2);
