// Fits a network to lessons by Adam. A lesson is a reading that was taken in play, and the chance that it should give.
import { HEAD_UNITS, headInputsOf, Network, NODE_UNITS, Reading } from '../../src/bots/network.ts';
import { chanceAt } from '../../src/core/dice.ts';

const BATCH = 32;
const DECAY = 0.02;
/** The network that is kept is a running mean of this many steps, which takes the noise out of the last of them. */
const STEPS_AVERAGED = 1000;

export function lessonOf({ graph, scale, figures, headInputs, network }: Reading) {
  const whole = headInputs.slice(NODE_UNITS, NODE_UNITS + network.shape.whole);
  const setting = headInputs.slice(NODE_UNITS + whole.length);
  return { graph, scale, figures: new Float32Array(figures), whole, setting, target: 0.5 };
}

export class Learner {
  network: Network;
  mean: Network;
  #slope: Network;
  #momentum: Float64Array;
  #spread: Float64Array;
  #steps = 0;
  #lessons = [];
  #seen = 0;
  #room: number;
  #dice;

  /** It remembers the latest `room` lessons. With no `weights` it starts from random ones. */
  constructor(shape, room, dice, weights = []) {
    [this.network, this.mean, this.#slope] = [0, 1, 2].map(() => new Network(shape));
    [this.#momentum, this.#spread] = [0, 1].map(() => new Float64Array(this.network.weights.length));
    this.#room = room;
    this.#dice = dice;
    const sizes = { own: 0.5, near: 0.15, setting: 0.1, head: 0.15, output: 0.1 };
    for (const [part, size] of Object.entries(sizes)) {
      this.network[part].forEach((_, at, row) => (row[at] = (size * (dice.roll(2001) - 1001)) / 1000));
    }
    this.network.weights.set(weights);
    this.mean.weights.set(this.network.weights);
  }

  add(lesson) {
    this.#lessons[this.#seen++ % this.#room] = lesson;
  }

  /** Studies about so many lessons, drawn from those that it remembers. Gives their mean squared error. */
  study(count, rate) {
    let [error, studied] = [0, 0];
    for (; studied < count; studied += BATCH) {
      this.#slope.weights.fill(0);
      for (let nth = 0; nth < BATCH; nth++)
        error += this.#learn(this.#lessons[this.#dice.roll(this.#lessons.length) - 1]) ** 2;
      this.#step(rate);
    }
    return error / studied;
  }

  #step(rate) {
    const { weights } = this.network;
    const [slope, momentum, spread, mean] = [this.#slope.weights, this.#momentum, this.#spread, this.mean.weights];
    const steps = ++this.#steps;
    const stride = (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += 0.1 * (slope[at] - momentum[at]);
      spread[at] += 0.001 * (slope[at] ** 2 - spread[at]);
      weights[at] -= (stride * momentum[at]) / (Math.sqrt(spread[at]) + 1e-3) + rate * DECAY * weights[at];
      mean[at] += (weights[at] - mean[at]) / Math.min(1 + steps / 10, STEPS_AVERAGED);
    }
  }

  /** Adds the slope of one lesson's log loss, and gives its error. */
  #learn({ graph, scale, figures, whole, setting, target }) {
    const [network, slope] = [this.network, this.#slope];
    const width = network.shape.node;
    const row = new Float64Array(width);
    const reading = new Reading(network, graph, setting, scale);
    for (let node = 0; node < graph.length; node++) {
      for (let at = 0; at < width; at++) row[at] = figures[node * width + at];
      reading.set(node, row);
    }
    const error = chanceAt(reading.logOdds(whole)) - target;
    const { headInputs, headUnits, units } = reading;

    for (let unit = 0; unit < HEAD_UNITS; unit++) {
      slope.output[unit] += error * Math.max(0, headUnits[unit]);
      headBlame[unit] = headUnits[unit] > 0 ? error * network.output[unit] : 0;
    }
    for (let at = 0, inputs = headInputsOf(network.shape); at < inputs; at++) {
      let blame = error * network.direct[at];
      slope.direct[at] += error * headInputs[at];
      for (let unit = 0, weight = at * HEAD_UNITS; unit < HEAD_UNITS; unit++, weight++) {
        blame += headBlame[unit] * network.head[weight];
        slope.head[weight] += headBlame[unit] * headInputs[at];
      }
      if (at < NODE_UNITS) sumBlame[at] = blame * scale;
    }

    // The units are needed no more, so each gives way to its blame.
    allBlame.fill(0);
    for (let at = 0; at < units.length;) {
      for (let unit = 0; unit < NODE_UNITS; unit++, at++)
        allBlame[unit] += units[at] = sumBlame[unit] * +(units[at] > 0);
    }
    for (let at = 0; at < setting.length; at++) {
      for (let unit = 0; unit < NODE_UNITS; unit++)
        slope.setting[at * NODE_UNITS + unit] += setting[at] * allBlame[unit];
    }
    const { own, near } = slope;
    for (let node = 0; node < graph.length; node++) {
      const neighbours = graph[node];
      for (let unit = 0; unit < NODE_UNITS; unit++) {
        let blame = 0;
        for (let nth = 0; nth < neighbours.length; nth++) blame += units[neighbours[nth] * NODE_UNITS + unit];
        nearBlame[unit] = blame;
      }
      for (let at = 0; at < width; at++) {
        const figure = figures[node * width + at];
        if (figure === 0) continue;
        for (let unit = 0, weight = at * NODE_UNITS; unit < NODE_UNITS; unit++, weight++) {
          own[weight] += figure * units[node * NODE_UNITS + unit];
          near[weight] += figure * nearBlame[unit];
        }
      }
    }
    return error;
  }
}

const headBlame = new Float64Array(HEAD_UNITS);
const [sumBlame, allBlame, nearBlame] = [0, 1, 2].map(() => new Float64Array(NODE_UNITS));
