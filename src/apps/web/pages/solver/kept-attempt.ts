import { useState } from 'react';
import type { Attempt } from '../../../../games/cryptoquote/coach/attempt.ts';
import { keepWithVisit } from '../../services/use-kept.ts';

export const BLANK: Attempt = { text: '', clue: '', guesses: {} };
const NAME = 'hunchbox-cryptogram';

/** What the browser's storage refused. It lasts while the app is open. */
let refused: Attempt | undefined;

function stored(): Attempt | undefined {
  try {
    const { text, clue, guesses }: Attempt = JSON.parse(localStorage.getItem(NAME) ?? '{}');
    if (typeof text !== 'string' || typeof clue !== 'string') return undefined;
    const letters = Object.entries(guesses).filter(([letter, plain]) => /^[a-z]=[a-z]$/.test(`${letter}=${plain}`));
    return { text, clue, guesses: Object.fromEntries(letters) };
  } catch {
    return undefined;
  }
}

/** The cryptogram at hand, kept on the device because it may have been retyped from paper; and whether it could be. */
export function useKeptAttempt(): [attempt: Attempt, keep: (attempt: Attempt) => void, onDevice: boolean] {
  const [attempt, setAttempt] = useState<Attempt>(() => {
    refused ??= history.state?.cryptogram;
    return refused ?? stored() ?? BLANK;
  });
  function keep(next: Attempt) {
    try {
      localStorage.setItem(NAME, JSON.stringify(next));
      refused = undefined;
    } catch {
      refused = next;
    }
    // With storage blocked, the browser's history still carries it through a reload.
    if (refused || history.state?.cryptogram) keepWithVisit('cryptogram', refused);
    setAttempt(next);
  }
  return [attempt, keep, !refused];
}
