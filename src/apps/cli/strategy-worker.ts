import { parentPort, workerData } from 'node:worker_threads';
import type { CodeSet } from '../../games/codebreaker/coach/kernel.ts';
import { Planner } from '../../games/codebreaker/coach/strategy.ts';

// Plans one set after another, and reports a number for progress and a strategy when it is done.
const planner = await Planner.create(workerData);
parentPort?.on('message', (codes: CodeSet) => {
  parentPort?.postMessage(planner.plan(codes, (found) => found > 0 && parentPort?.postMessage(found)));
});
