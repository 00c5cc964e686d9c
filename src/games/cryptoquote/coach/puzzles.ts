import { type QuoteEntry, quoteFrom } from '../../../engine/entries.ts';
import { badOption } from '../../../engine/errors.ts';
import { ALPHABET } from '../../../engine/text.ts';
import { holderOf } from '../cipher.ts';
import type { CryptoquotePuzzle } from '../rules.ts';
import { startersFor } from './fairness.ts';
import { type Clues, deciphered, parsePasted } from './pasted.ts';
import { whyUnreadable } from './solve.ts';
import { loadSolver } from './solver/index.ts';

// The puzzles whose making needs the solver. Built-in quotations are rated beforehand, and never come here.

export async function withStarters(quote: QuoteEntry, key: string): Promise<CryptoquotePuzzle> {
  return { ...quote, key, starters: startersFor(await loadSolver(), quote.text) };
}

/** A pasted cryptogram as a game, whose answer is the solver's reading. */
export async function puzzleFromPasted(text: string, given?: Clues): Promise<CryptoquotePuzzle> {
  const { written, cipher, clues } = parsePasted(text, given);
  quoteFrom(written);
  const solver = await loadSolver();
  const [best] = solver.read(cipher, clues, 1);
  if (!best || !solver.isEnglish(cipher, best)) throw badOption(whyUnreadable(solver, cipher, clues));
  const unused = [...ALPHABET].filter((letter) => !best.letters[letter]);
  const key = [...ALPHABET].map((plain) => holderOf(plain, best.letters) ?? unused.pop()).join('');
  return {
    ...quoteFrom(deciphered(written, best.letters)),
    key,
    starters: Object.values(clues).join(''),
    pasted: true,
  };
}
