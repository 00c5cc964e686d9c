import { useSyncExternalStore } from 'react';

// Routes live in the fragment, so that the app works on any host and under any path.

let visit = { hash: location.hash, count: 0 };
const listeners = new Set<() => void>();

function arrived(): void {
  visit = { hash: location.hash, count: visit.count + 1 };
  for (const listener of listeners) listener();
}

addEventListener('popstate', arrived);

/** Unlike a link, this starts afresh even when `hash` is where we are. */
export function navigate(hash: string, state: unknown = null): void {
  history.pushState(state, '', hash);
  arrived();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `count` changes at every arrival, and serves as a key. */
export const useVisit = () => useSyncExternalStore(subscribe, () => visit);
