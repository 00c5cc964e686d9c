import { checkOptions } from '../../../engine/options.ts';
import { listed } from '../../../engine/text.ts';
import { type Letters, letterCounts } from '../cipher.ts';
import { contenders, disputed, READINGS } from './doubt.ts';
import { type Clues, deciphered, parsePasted } from './pasted.ts';
import { COST_PER_BIT, type Solver } from './solver/contract.ts';
import { loadSolver } from './solver/index.ts';

/** A cryptogram from elsewhere. */
export interface CryptoquoteQuestion {
  /** Up to 10,000 characters, with its word breaks. A clue such as "D equals M" may be part of it. */
  text: string;
  clues?: Clues;
  /** How many readings to give at most: 3 unless given. */
  top?: number;
}

/** The readings of a cryptogram. */
export interface CryptoquoteAnswer {
  /** Best first. `bitsBehind` is how much less likely than the best a reading is: each bit halves it. */
  solutions: { text: string; key: Letters; bitsBehind: number }[];
  /** The cipher text that was solved, less any clue in it. */
  cipher: string;
  /** The cipher letters whose meaning is in doubt. */
  doubtful: string[];
  /** Words of the best reading that are not in the dictionary, and the word meant if it looks like a slip. */
  oddWords: { cipher: string; plain: string; meant?: string }[];
  /** Present when even the best reading is not English, and should not be believed. */
  warning?: string;
}

/** Why no reading that obeys the clues is English. A clue typed wrong, or the wrong way round, is the usual cause. */
export function whyUnreadable(solver: Solver, cipher: string, clues: Letters): string {
  const pairs = Object.entries(clues).map(([from, to]) => `${from}=${to}`);
  const [free] = pairs.length > 0 ? solver.read(cipher, {}, 1) : [];
  if (!free || !solver.isEnglish(cipher, free))
    return 'This does not look like English in a simple substitution cipher: no reading of it makes sense.';
  const [noun, them] = pairs.length === 1 ? ['clue', 'it'] : ['clues', 'them'];
  return `No reading makes sense with the ${noun} ${listed(pairs)}, but one does without ${them}. Check the ${noun}: the cipher letter comes first.`;
}

export async function solve(question: CryptoquoteQuestion): Promise<CryptoquoteAnswer> {
  const checkedLater = { type: 'other' } as const;
  checkOptions({ text: checkedLater, clues: checkedLater, top: { type: 'number', least: 1, most: 100 } }, question);
  const { written, cipher, clues } = parsePasted(question.text, question.clues);
  const { top = 3 } = question;
  const solver = await loadSolver();
  const readings = solver.read(cipher, clues, Math.max(top, READINGS));
  const [best = { letters: {}, cost: 0 }] = readings;
  const letters = [...letterCounts(cipher).keys()].filter((letter) => !clues[letter]);
  const solutions = readings.slice(0, top).map(({ letters: key, cost }) => ({
    text: deciphered(written, key),
    key,
    bitsBehind: (cost - best.cost) / COST_PER_BIT,
  }));
  if (!solver.isEnglish(cipher, best))
    return {
      solutions,
      cipher: written,
      doubtful: letters,
      oddWords: [],
      warning: whyUnreadable(solver, cipher, clues),
    };
  return {
    solutions,
    cipher: written,
    doubtful: disputed(letters, best.letters, contenders(readings)),
    oddWords: solver
      .oddWords(cipher, best)
      .map(({ start, ...word }) => ({ cipher: cipher.slice(start, start + word.plain.length), ...word })),
  };
}
