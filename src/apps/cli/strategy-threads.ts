import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Delegate, Strategy } from '../../games/codebreaker/coach/strategy.ts';

const MOST_THREADS = 8;

/** Shares the sets out among the cores, largest first so that they finish together. */
export const onThreads: Delegate = async (task, sets, onFound) => {
  const queue = [...sets.entries()].sort(([, one], [, other]) => other.length - one.length);
  const plans: Strategy[] = [];
  const drain = async (worker: Worker) => {
    for (let job = queue.shift(); job; job = queue.shift()) {
      worker.postMessage(job[1]);
      for await (const [message] of on(worker, 'message') as AsyncIterable<[number | Strategy]>) {
        if (typeof message === 'number') onFound(message);
        else {
          plans[job[0]] = message;
          break;
        }
      }
    }
  };
  const start = () => new Worker(new URL('strategy-worker.js', import.meta.url), { workerData: task });
  const workers = Array.from({ length: Math.min(availableParallelism(), MOST_THREADS) }, start);
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return plans;
};
