import { useSyncExternalStore } from 'react';

let notices: string[] = [];
const changes = new EventTarget();

function setNotices(next: string[]): void {
  notices = next;
  changes.dispatchEvent(new Event('change'));
}

/** Shows a message above every page until it is dismissed. */
export const notify = (message: string) => setNotices([...new Set([...notices, message])]);
export const dismiss = (message: string) => setNotices(notices.filter((notice) => notice !== message));

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export const useNotices = () => useSyncExternalStore(subscribe, () => notices);
