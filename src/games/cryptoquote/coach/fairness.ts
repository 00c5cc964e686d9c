import { plainText } from '../../../engine/entries.ts';
import { type Letters, letterCounts } from '../cipher.ts';
import { contenders, disputed, READINGS } from './doubt.ts';
import type { Solver } from './solver/contract.ts';

/** How many sets of letters are tried, smallest first, before settling for adding letters one by one. */
const MOST_TRIALS = 40;

export const asGiven = (letters: Iterable<string>): Letters =>
  Object.fromEntries([...letters].map((letter) => [letter, letter]));

/**
 * The fewest plain letters to give so that the coach reads the quotation right and no other reading comes close.
 * The solver treats all keys alike, so the plain text can stand for every cipher text.
 */
export function startersFor(solver: Solver, text: string): string {
  const plain = plainText(text);
  const letters = [...letterCounts(plain).keys()];
  const truth = asGiven(letters);
  const unsettled = (starters: string) =>
    disputed(letters, truth, contenders(solver.read(plain, asGiven(starters), READINGS)));

  // Any set that settles the text must settle the readings that dispute it now, so only disputed letters are added.
  const queue = [''];
  const seen = new Set(queue);
  let closest = { starters: '', open: letters };
  for (const [trial, starters] of queue.entries()) {
    if (trial >= (plain.length > 300 ? 4 : MOST_TRIALS)) break;
    const open = unsettled(starters);
    if (open.length === 0) return starters;
    if (open.length + starters.length <= closest.open.length + closest.starters.length) closest = { starters, open };
    for (const letter of open) {
      const more = [...starters, letter].sort().join('');
      if (!seen.has(more) && more.length < letters.length) queue.push(more);
      seen.add(more);
    }
  }
  let { starters, open } = closest;
  while (open.length > 0) {
    // A text that needs most of its letters given is not English as the coach knows it, and would be no game.
    if (starters.length >= letters.length / 2) return '';
    starters += open[0];
    open = unsettled(starters);
  }
  return starters.length < letters.length ? starters : '';
}
