import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import type { CoachService } from '../common/coach-service.ts';
import { endpointOf } from './endpoint.ts';

/** A thread that starts with the first question, and again after it has died. It never keeps the program open. */
function lazyThread() {
  let running: { service: Remote<CoachService>; died: Promise<never> } | undefined;

  function start() {
    const worker = new Worker(new URL('coach-worker.js', import.meta.url));
    const service = wrap<CoachService>(endpointOf(worker));
    const died = new Promise<never>((_, reject) => {
      worker.once('error', (error) => {
        running = undefined;
        reject(error);
      });
    });
    worker.unref();
    return { service, died };
  }

  return <Answer>(question: (service: Remote<CoachService>) => Promise<Answer>): Promise<Answer> => {
    running ??= start();
    return Promise.race([question(running.service), running.died]);
  };
}

/** Dealing has a thread of its own, so that a new game never waits for the review of the last. */
export function coachOnThreads(): CoachService {
  const [dealer, coach] = [lazyThread(), lazyThread()];
  return {
    deal: (name, options) => dealer((service) => service.deal(name, options)),
    advise: (saved) => coach((service) => service.advise(saved)),
    review: (saved) => coach((service) => service.review(saved)),
  };
}
