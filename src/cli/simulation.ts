import { extname } from 'node:path';
import { Tinypool } from 'tinypool';
import { gather, noFindings } from '../bots/lab.ts';
import playBatch, { type Batch, type BatchResult } from './simulate-worker.ts';

type Simulation = Omit<Batch, 'first' | 'count'>;

/** Small enough that workers finish together, large enough that handing them over costs little. */
const BATCHES_A_WORKER = 40;
const LARGEST_BATCH = 20;

/** A worker holds its next batch already, since this process must wait for a core to send one. */
const BATCHES_IN_HAND = 2;

/** No core is free for a collector's threads, and a game's garbage dies young if it is given room. */
const WORKER_FLAGS = ['--single-threaded-gc', '--min-semi-space-size=32'];

/** Plays every game, and gives the results in the order of the games. */
export async function runSimulation(
  simulation: Simulation,
  workers: number,
  onProgress: (played: number) => void,
): Promise<BatchResult> {
  const { games } = simulation;
  const size = Math.min(LARGEST_BATCH, Math.ceil(games / workers / BATCHES_A_WORKER));
  const pool = workers > 1 ? poolOf(workers) : null;
  const batches: BatchResult[] = [];
  let next = 0;
  let played = 0;

  async function work(): Promise<void> {
    while (next * size < games) {
      const place = next++;
      const batch = { ...simulation, first: place * size, count: Math.min(size, games - place * size) };
      batches[place] = pool ? ((await pool.run(batch)) as BatchResult) : playBatch(batch);
      onProgress((played += batch.count));
    }
  }

  try {
    await Promise.all(Array.from({ length: pool ? workers * BATCHES_IN_HAND : 1 }, work));
  } finally {
    await pool?.destroy();
  }
  return {
    results: batches.flatMap(({ results }) => results),
    findings: batches.map(({ findings }) => findings).reduce(gather, noFindings()),
  };
}

function poolOf(workers: number): Tinypool {
  return new Tinypool({
    filename: new URL(`simulate-worker${extname(import.meta.url)}`, import.meta.url).href,
    // Unlike threads, processes take the loader that runs this file from source.
    runtime: 'child_process',
    execArgv: [...process.execArgv, ...WORKER_FLAGS],
    concurrentTasksPerWorker: BATCHES_IN_HAND,
    minThreads: workers,
    maxThreads: workers,
  });
}
