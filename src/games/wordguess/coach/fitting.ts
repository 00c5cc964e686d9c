import { folded, letterOf, lettersOf } from '../letters.ts';
import type { WordGuessView } from '../rules.ts';

/** What the coach needs of a view. A game played elsewhere has the same. */
export type Board = Pick<WordGuessView, 'pattern' | 'missed' | 'missesLeft' | 'alphabet'>;

export const triedOn = ({ pattern, missed }: Board) => lettersOf(pattern + missed);

/** The words that show as `pattern` once the letters `tried` have been guessed. */
export function wordsFitting(words: readonly string[], pattern: string, tried: readonly string[]): string[] {
  const wanted = folded(pattern);
  const fits = (cell: string, place: number) =>
    wanted[place] === '_' ? letterOf(cell) && !tried.includes(cell) : cell === wanted[place];
  return words.filter((word) => {
    if (word.length < wanted.length || (word.length > wanted.length && !/[^ -~]/.test(word))) return false;
    const cells = folded(word);
    return cells.length === wanted.length && cells.every(fits);
  });
}
