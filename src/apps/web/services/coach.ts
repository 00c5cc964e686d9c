import { wrap } from 'comlink';
import { useEffect } from 'react';
import type { CoachService } from '../../common/coach-service.ts';
import { lazyThread } from '../../common/lazy-thread.ts';
import type { Work } from './worker.ts';

/** Runs slow work off the page's thread. */
export const inWorker = lazyThread((onDeath) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () =>
    onDeath(new Error('It could not be loaded. Check your connection, and try again.')),
  );
  return wrap<Work>(worker);
});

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
