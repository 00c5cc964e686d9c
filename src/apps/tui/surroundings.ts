import { createContext, useContext, useLayoutEffect } from 'react';
import type { Key } from './keys.ts';
import { type Size, SMALLEST } from './terminal.ts';

/** What every page is told from outside React. */
export interface Surroundings {
  size: Size;
  /** Recent warnings about storage. */
  notices: readonly string[];
  /** Holds the key handler of the page on show. */
  listener: { onKey?: (key: Key) => void };
}

export const SurroundingsContext = createContext<Surroundings>({ size: SMALLEST, notices: [], listener: {} });

/** Gives the keyboard to the calling page. */
export function useKeys(onKey: (key: Key) => void): void {
  const { listener } = useContext(SurroundingsContext);
  useLayoutEffect(() => {
    listener.onKey = onKey;
  });
}
