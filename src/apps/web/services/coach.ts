import { type Remote, wrap } from 'comlink';
import { useEffect } from 'react';
import type { CoachService } from '../../common/coach-service.ts';
import type { Work } from './worker.ts';

let running: { remote: Remote<Work>; failed: Promise<never> } | undefined;

function start() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = undefined;
      reject(new Error('It could not be loaded. Check your connection, and try again.'));
    });
  });
  return { remote: wrap<Work>(worker), failed };
}

/** Runs slow work off the page's thread. The worker starts when it is first needed. */
export function inWorker<Result>(use: (work: Remote<Work>) => Promise<Result>): Promise<Result> {
  running ??= start();
  return Promise.race([use(running.remote), running.failed]);
}

/** Starts the worker while the player is still looking, so that the first tap does not pay for it. It loads no coach. */
export function useWarmWorker(): void {
  useEffect(() => {
    const timer = setTimeout(() => inWorker(async () => undefined).catch(() => undefined), 100);
    return () => clearTimeout(timer);
  }, []);
}

export const coach: CoachService = {
  deal: (name, options) => inWorker((work) => work.deal(name, options)),
  advise: (saved) => inWorker((work) => work.advise(saved)),
  review: (saved) => inWorker((work) => work.review(saved)),
};
