// Learns src/bots/warcards/evaluation.json by self-play. Run it with `npx tsx bench/warcards-train.ts [battles]`.
import { logOddsBy, weigh } from '../src/bots/warcards/evaluation.ts';
import network from '../src/bots/warcards/evaluation.json' with { type: 'json' };
import { FEATURE_COUNT, featuresOf } from '../src/bots/warcards/features.ts';
import { hard } from '../src/bots/warcards/hard.ts';
import { isBeaten } from '../src/bots/warcards/leaving.ts';
import { movePlan } from '../src/bots/warcards/manoeuvre.ts';
import { normalAnswer } from '../src/bots/warcards/normal.ts';
import { drawUp, FORMATIONS } from '../src/bots/warcards/styles.ts';
import { anyBattle } from '../src/bots/warcards/testing/bouts.ts';
import { varied } from '../src/bots/warcards/variations.ts';
import { weightsOf } from '../src/bots/warcards/weights.ts';
import { chanceAt, fastDice, pick, shuffled } from '../src/core/dice.ts';
import { tableOf } from '../src/core/game.ts';
import { valueOf } from '../src/core/testing/sitting.ts';
import { resolveOptions, warCards } from '../src/games/warcards/index.ts';
import { save } from './save.ts';

const BATTLES = Number(process.argv[2] ?? 9000);
const HIDDEN = 16;
const EPOCHS = 12;
const EFFORT = 0.02;
const LAMBDA = 0.6;
const DECAY = 2e-5;
const dice = fastDice('train');
const between = (low, high) => low + ((high - low) * dice.roll(1000)) / 1000;

/** `normal` with a mind of its own and a slip now and then, so that the positions a search looks at are seen too. */
function commander(side) {
  const weights = weightsOf(side, pick(['usual', 'usual', 'massed', 'massed', 'wary', 'reckless'], dice));
  for (const name of ['advance', 'threat', 'counter']) weights[name] *= between(0.6, 1.5);
  return (battle) => {
    const choices = warCards.choices(battle, side);
    if (choices.decision === 'deploy') {
      return { type: 'deploy', placements: drawUp(battle, side, pick(FORMATIONS, dice), dice), confirm: true };
    }
    if (choices.decision !== 'move' || isBeaten(battle, side)) return normalAnswer(battle, side, choices, dice);
    const plan = { type: 'move' as const, moves: movePlan(battle, side, choices, weights), confirm: true };
    const slip = dice.roll(4) === 1 ? varied(battle, choices, plan, dice) : plan;
    return slip !== plan && warCards.check(battle, side, slip) ? plan : slip;
  };
}

const searcher = (side) => (battle) => hard.decide(battle, side, { dice, effort: EFFORT });

function selfPlay(players) {
  const table = tableOf(warCards, warCards.setup(valueOf(resolveOptions(anyBattle(dice)))), dice);
  const { state } = table;
  const commanders = players.map((player, side) => player(side));
  const positions = [];
  warCards.start(table);
  while (!state.ending) {
    const [side] = warCards.waitingFor(state);
    if (state.pending.decision === 'stand' && side === 0) positions.push(featuresOf(state));
    warCards.play(table, side, commanders[side](state));
  }
  return { positions, result: 1 - (state.ending.winner ?? 0.5) };
}

/** TD(lambda): a position should be worth a blend of what those after it are worth, and of the result. */
function lessonsOf(network, { positions, result }, lambda) {
  let target = result;
  return positions.toReversed().map((features) => {
    const lesson = { features, target };
    target = lambda * target + (1 - lambda) * chanceAt(logOddsBy(network, features));
    return lesson;
  });
}

function nudge(row, features, step, rate) {
  for (let index = 0; index < FEATURE_COUNT; index++) row[index] += step * features[index] - rate * DECAY * row[index];
  row[FEATURE_COUNT] += step;
}

function learn(network, { features, target }, rate) {
  const step = rate * (target - chanceAt(logOddsBy(network, features)));
  nudge(network.linear, features, step, rate);
  for (const [unit, row] of network.hidden.entries()) {
    const activity = weigh(row, features);
    if (activity <= 0) continue;
    nudge(row, features, step * network.output[unit], rate);
    network.output[unit] += step * activity;
  }
}

function logLoss(network, battles) {
  const losses = battles.flatMap(({ positions, result }) =>
    positions.map((features) => {
      const chance = Math.min(1 - 1e-9, chanceAt(logOddsBy(network, features)));
      return -result * Math.log(chance) - (1 - result) * Math.log(1 - chance);
    }),
  );
  return (losses.reduce((sum, loss) => sum + loss) / losses.length).toFixed(4);
}

function train(network, battles, topRate) {
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const lessons: Parameters<typeof learn>[1][] = battles.flatMap((battle) =>
      lessonsOf(network, battle, epoch === 0 ? 1 : LAMBDA),
    );
    const rate = 0.0003 + topRate * (1 - (epoch + 1) / EPOCHS) ** 2;
    for (const lesson of shuffled(lessons, dice)) learn(network, lesson, rate);
  }
}

const play = (count, players) => Array.from({ length: count }, () => selfPlay(players));
const noise = (length, size) => Array.from({ length }, () => between(-size, size));

// The imported weights are overwritten in place, so that `hard` searches with what has been learned so far.
Object.assign(network, {
  linear: noise(FEATURE_COUNT + 1, 0.01),
  hidden: Array.from({ length: HIDDEN }, () => noise(FEATURE_COUNT + 1, 0.3)),
  output: noise(HIDDEN, 0.4),
});
const plain = play(BATTLES, [commander, commander]);
const heldOut = play(BATTLES / 15, [commander, commander]);
train(network, plain, 0.02);
console.log(`After plain battles: held-out log loss ${logLoss(network, heldOut)}`);

// Battles between searching bots are dear, so each counts three times.
const searched = play(BATTLES / 20, [searcher, searcher]);
train(network, [...plain, ...searched, ...searched, ...searched], 0.006);
console.log(`After searched battles: held-out log loss ${logLoss(network, heldOut)}`);

await save('src/bots/warcards/evaluation.json', network, 3);
