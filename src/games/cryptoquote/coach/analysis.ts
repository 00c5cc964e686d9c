import { isLetter, type Letters, letterCounts } from '../cipher.ts';
import { contenders, disputed, READINGS } from './doubt.ts';
import type { Solver } from './solver/contract.ts';

export interface CipherWord {
  cipher: string;
  /** The dictionary's words of its pattern, commonest first. */
  like: { word: string; cost: number }[];
}

/** What the coach works out once for a cipher text and its given letters. The player's own letters play no part. */
export interface Analysis {
  cipher: string;
  /** The best reading. */
  answer: Letters;
  doubtful: string[];
  /** False where even the best reading is nonsense, as with a player's quotation in another language. */
  isEnglish: boolean;
  /** The different words, in order. */
  words: CipherWord[];
}

export function wordsOf(cipher: string): string[] {
  return cipher.match(/[a-z]+(?:'[a-z]+)*/g) ?? [];
}

export function analyse(solver: Solver, cipher: string, given: Letters): Analysis {
  const readings = solver.read(cipher, given, READINGS);
  const [best = { letters: {}, cost: 0 }] = readings;
  const answer = best.letters;
  // Words of one pattern share one list, which can be thousands long.
  const lists = new Map<string, CipherWord['like']>();
  const words = [...new Set(wordsOf(cipher))].map((word) => {
    const pattern = [...word].map((letter) => (isLetter(letter) ? word.indexOf(letter) : letter)).join();
    const like = lists.get(pattern) ?? solver.wordsLike(word);
    lists.set(pattern, like);
    return { cipher: word, like };
  });
  const doubtful = disputed([...letterCounts(cipher).keys()], answer, contenders(readings));
  return { cipher, answer, doubtful, isEnglish: solver.isEnglish(cipher, best), words };
}

/** The words that have the known letters in their places, and elsewhere only letters that are not `taken`. */
export function fitting({ cipher, like }: CipherWord, known: Letters, taken: string): CipherWord['like'] {
  const open = taken ? `[^${taken}]` : '.';
  const pattern = new RegExp(`^${cipher.replace(/[a-z]/g, (letter) => known[letter] ?? open)}$`);
  return like.filter(({ word }) => pattern.test(word));
}
