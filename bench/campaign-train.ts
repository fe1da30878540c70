// npx tsx bench/campaign-train.ts musters|odds|stops [COMBATS]
// `musters` learns which units suit what, and `odds` then fits the estimate of a field battle's odds,
// and `stops` what a stop-loss takes from them.
import merits from '../src/bots/campaign/merits.json' with { type: 'json' };
import { drawOrder, outlookOf, traitsOf } from '../src/bots/campaign/muster.ts';
import { musterOf } from '../src/bots/campaign/orders-of-battle.ts';
import { chanceAt, pick, shuffled } from '../src/core/dice.ts';
import { fieldChance, levyOf, stopTermsOf, termsOf, weighed } from '../src/games/campaign/index.ts';
import stopWeights from '../src/games/campaign/stop-loss.json' with { type: 'json' };
import { closeSkirmish, combat, dice, rules, skirmish } from './campaign-combats.ts';
import { save } from './save.ts';

const part = process.argv[2];
const count = Number(process.argv[3] ?? 12_000);
const rounded = (weights) => weights.map((weight) => Number(weight.toFixed(3)));

/** Logistic regression. Weights from `firstShrunk` on are drawn toward 0, since each has few lessons. */
function fit(lessons: { terms: number[]; target: number }[], firstShrunk = Infinity) {
  const weights = Array.from(lessons[0].terms, () => 0);
  const EPOCHS = 60;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = 0.05 * (1 - epoch / EPOCHS) ** 3 + 0.0002;
    for (const { terms, target } of shuffled(lessons, dice)) {
      const step = rate * (target - chanceAt(weighed(terms, weights)));
      for (let i = 0; i < weights.length; i++) {
        weights[i] += step * terms[i] - (i < firstShrunk ? 0 : (rate * 6 * weights[i]) / lessons.length);
      }
    }
  }
  return weights;
}

/** Each stage musters by what the ones before have learned, so that an order is judged against good ones. */
async function learnMusters() {
  const lessons = [];
  for (const laxity of [1.5, 0.5, 0.3]) {
    let shared, traits, width;
    for (let run = 0; run < count / 3; run++) {
      const { sides, forces, type } = closeSkirmish();
      const own = [];
      const { first } = combat(...sides, type, (field, side) => {
        const order = drawOrder(field, side, rules, laxity, dice);
        const outlook = outlookOf(field, side, rules);
        traits = traitsOf(musterOf(order, levyOf(field, side, rules)));
        width = outlook.length;
        own[side] = traits.flatMap(([, much]) => outlook.map((term) => much * term * (1 - 2 * side)));
        return order;
      });
      const terms = termsOf(...forces, type, rules);
      shared = terms.length;
      // Troops kept count beside the win, and tell more than it does.
      const [attackers, defenders] = first.tolls.map(({ before, after }) => after / before);
      lessons.push({
        terms: Float64Array.from([...terms, ...own.flat()]),
        target: (2 * Number(first.winner === 0) + 1 + attackers - defenders) / 4,
      });
    }
    const weights = rounded(fit(lessons, shared)).slice(shared);
    // The imported merits are overwritten in place, so that `drawOrder` uses them.
    for (const side of merits) for (const [trait] of traits) side[trait] = weights.splice(0, width);
  }
  await save('src/bots/campaign/merits.json', merits);
}

async function fitOdds() {
  const lessons = Array.from({ length: count }, () => {
    const { sides, forces, type } = skirmish(pick([10, 12, 15, 15, 45], dice));
    return { terms: termsOf(...forces, type, rules), target: Number(combat(...sides, type).taken) };
  });
  const heldOut = lessons.splice(0, count / 5);
  const weights = rounded(fit(lessons));
  await save('src/games/campaign/estimate.json', weights);
  printBands(heldOut.map(({ terms, target }) => ({ chance: chanceAt(weighed(terms, weights)), target })));
}

/** Each combat is fought to the end, which tells what every stop-loss would have made of it. */
async function fitStops() {
  const combats = [];
  while (combats.length < count) {
    const { sides, forces, type } = skirmish(pick([25, 45, 70], dice));
    if (sides.every(({ troops }) => troops <= rules.muster.units)) continue;
    const stops = Array.from({ length: 8 }, (_, nth) => 1 + Math.floor(((nth + 0.5) / 8) * (sides[0].troops - 1)));
    combats.push({ forces, type, stops, ...combat(...sides, type) });
  }
  const heldOut = combats.splice(0, count / 5);
  const atOnce = ({ forces, stoppedAt }) => stoppedAt === Infinity && forces[1].troops <= rules.muster.units;
  const lessons = combats
    .filter((fought) => fought.taken && !atOnce(fought))
    .flatMap(({ forces, type, stops, stoppedAt }) =>
      stops.map((stopAt) => ({
        terms: stopTermsOf(forces[0], forces[1], type, rules, stopAt),
        target: Number(stopAt < stoppedAt),
      })),
    );
  // The imported weights are overwritten in place, so that `fieldChance` uses them.
  await save('src/games/campaign/stop-loss.json', Object.assign(stopWeights, rounded(fit(lessons))));
  printBands(
    heldOut.flatMap(({ forces, type, stops, taken, stoppedAt }) =>
      stops.map((stopAt) => ({
        chance: fieldChance(forces[0], forces[1], type, rules, stopAt),
        target: Number(taken && stopAt < stoppedAt),
      })),
    ),
  );
}

function printBands(judged) {
  for (let band = 0; band < 5; band++) {
    const inBand = judged.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === band);
    const mean = (key) => Math.round((100 * inBand.reduce((sum, lesson) => sum + lesson[key], 0)) / inBand.length);
    console.log(`${inBand.length} held out: estimated ${mean('chance')}%, taken ${mean('target')}%`);
  }
}

const parts = { musters: learnMusters, odds: fitOdds, stops: fitStops };
await parts[part]();
