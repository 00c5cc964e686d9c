import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import type { CoachService } from '../common/coach-service.ts';
import { lazyThread } from '../common/lazy-thread.ts';
import { endpointOf } from './endpoint.ts';

/** It never keeps the program open. */
function startCoach(onDeath: (error: Error) => void): Remote<CoachService> {
  const worker = new Worker(new URL('coach-worker.js', import.meta.url));
  const service = wrap<CoachService>(endpointOf(worker));
  worker.once('error', onDeath).unref();
  return service;
}

/** Dealing has a thread of its own, so that a new game never waits for the review of the last. */
export function coachOnThreads(): CoachService {
  const [dealer, coach] = [lazyThread(startCoach), lazyThread(startCoach)];
  return {
    deal: (name, options) => dealer((service) => service.deal(name, options)),
    advise: (saved) => coach((service) => service.advise(saved)),
    review: (saved) => coach((service) => service.review(saved)),
  };
}
