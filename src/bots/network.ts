// A small network over a graph, such as a galaxy's lanes or a field's areas. Its weights belong to no node, so it
// carries to any graph. Each node's units read its figures and its neighbours'; a head reads their sum.

/** The rectified units at each node, and in the head. */
export const NODE_UNITS = 32;
export const HEAD_UNITS = 24;

/** How many figures describe a node, the graph as a whole, and the setting, which both layers read. */
export interface Shape {
  node: number;
  whole: number;
  setting: number;
}

/** What the head reads: the nodes' units, then the whole, then the setting. */
export const headInputsOf = ({ whole, setting }: Shape): number => NODE_UNITS + whole + setting;

export function weightCountOf(shape: Shape): number {
  return (2 * shape.node + shape.setting) * NODE_UNITS + headInputsOf(shape) * (HEAD_UNITS + 1) + HEAD_UNITS;
}

/** Views on one list of weights. Each has a row of units for each figure. */
export class Network {
  readonly shape: Shape;
  readonly weights: Float64Array;
  readonly own: Float64Array;
  readonly near: Float64Array;
  readonly setting: Float64Array;
  readonly head: Float64Array;
  /** From the head's inputs straight to the answer. */
  readonly direct: Float64Array;
  readonly output: Float64Array;

  constructor(shape: Shape, weights: ArrayLike<number> = []) {
    this.shape = shape;
    this.weights = new Float64Array(weightCountOf(shape));
    this.weights.set(weights);
    let end = 0;
    const next = (length: number) => this.weights.subarray(end, (end += length));
    this.own = next(shape.node * NODE_UNITS);
    this.near = next(shape.node * NODE_UNITS);
    this.setting = next(shape.setting * NODE_UNITS);
    this.head = next(headInputsOf(shape) * HEAD_UNITS);
    this.direct = next(headInputsOf(shape));
    this.output = next(HEAD_UNITS);
  }
}

export type Graph = readonly (readonly number[])[];

const ownChange = new Float64Array(NODE_UNITS);
const nearChange = new Float64Array(NODE_UNITS);
/** Where some rows of weights begin, and what each is multiplied by. */
const rows = new Int32Array(256);
const changes = new Float64Array(256);

/** Sums the first `count` of those rows. It takes eight units at a time, since one sum would wait on itself. */
function addRows(sums: Float64Array, weights: Float64Array, count: number): void {
  for (let unit = 0; unit < sums.length; unit += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let row = 0; row < count; row++) {
      const by = changes[row]!;
      const at = rows[row]! + unit;
      a += by * weights[at]!;
      b += by * weights[at + 1]!;
      c += by * weights[at + 2]!;
      d += by * weights[at + 3]!;
      e += by * weights[at + 4]!;
      f += by * weights[at + 5]!;
      g += by * weights[at + 6]!;
      h += by * weights[at + 7]!;
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}

/** A network's reading of one graph. A search changes a few nodes at a time, and only their surroundings are read again. */
export class Reading {
  readonly network: Network;
  readonly graph: Graph;
  /** What the sum over the nodes is multiplied by, so that graphs of all sizes read alike. */
  readonly scale: number;
  /** By node: its figures, and its units before they are rectified. */
  readonly figures: Float64Array;
  readonly units: Float64Array;
  readonly headInputs: Float64Array;
  readonly headUnits = new Float64Array(HEAD_UNITS);

  constructor(network: Network, graph: Graph, setting: ArrayLike<number>, scale: number) {
    this.network = network;
    this.graph = graph;
    this.scale = scale;
    this.figures = new Float64Array(graph.length * network.shape.node);
    this.units = new Float64Array(graph.length * NODE_UNITS);
    this.headInputs = new Float64Array(headInputsOf(network.shape));
    this.headInputs.set(setting, NODE_UNITS + network.shape.whole);
    for (let unit = 0; unit < NODE_UNITS; unit++) {
      let bias = 0;
      for (let at = 0; at < setting.length; at++) bias += setting[at]! * network.setting[at * NODE_UNITS + unit]!;
      for (let node = 0; node < graph.length; node++) this.units[node * NODE_UNITS + unit] = bias;
      this.headInputs[unit] = graph.length * scale * Math.max(0, bias);
    }
  }

  set(node: number, figures: Float64Array): void {
    const known = this.figures;
    let count = 0;
    for (let at = 0, index = node * figures.length; at < figures.length; at++, index++) {
      const change = figures[at]! - known[index]!;
      if (change === 0) continue;
      known[index] = figures[at]!;
      rows[count] = at * NODE_UNITS;
      changes[count++] = change;
    }
    if (count === 0) return;
    addRows(ownChange, this.network.own, count);
    addRows(nearChange, this.network.near, count);
    this.#add(node, ownChange);
    for (const next of this.graph[node]!) this.#add(next, nearChange);
  }

  #add(node: number, change: Float64Array): void {
    const { units, headInputs } = this;
    const half = this.scale / 2;
    for (let unit = 0, at = node * NODE_UNITS; unit < NODE_UNITS; unit++, at++) {
      const before = units[at]!;
      const after = (units[at] = before + change[unit]!);
      // Rectified with no branch, which the processor could not foresee.
      headInputs[unit]! += half * (after + Math.abs(after) - before - Math.abs(before));
    }
  }

  logOdds(whole: Float64Array): number {
    const { head, direct, output } = this.network;
    const { headInputs, headUnits } = this;
    for (let at = 0; at < whole.length; at++) headInputs[NODE_UNITS + at] = whole[at]!;
    let sum = 0;
    let count = 0;
    for (let at = 0; at < headInputs.length; at++) {
      const input = headInputs[at]!;
      if (input === 0) continue;
      sum += input * direct[at]!;
      rows[count] = at * HEAD_UNITS;
      changes[count++] = input;
    }
    addRows(headUnits, head, count);
    for (let unit = 0; unit < HEAD_UNITS; unit++) sum += output[unit]! * Math.max(0, headUnits[unit]!);
    return sum;
  }
}
