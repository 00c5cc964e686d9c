import type { CryptoquoteAnswer } from '../../games/cryptoquote/coach/solve.ts';

export const PASTED_NOTE = "The answer is the solver's reading of this cryptogram, so there is no rank.";

export function oddWordNote({ cipher, plain, meant }: CryptoquoteAnswer['oddWords'][number]): string {
  const likely = meant
    ? `It may be a slip for "${meant}": check that word's letters.`
    : 'It may be a name, a pun or a slip.';
  return `"${cipher}" reads as "${plain}", which is not a word I know. ${likely}`;
}
