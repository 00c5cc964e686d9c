import type { Letters } from '../../cipher.ts';

/** Costs are whole numbers: minus the base-2 logarithm of a probability, times this. */
export const COST_PER_BIT = 8;

/** One way to read a cryptogram. */
export interface Reading {
  /** A different plain letter for every cipher letter of the text. */
  letters: Letters;
  /** Lower is likelier. */
  cost: number;
}

/** A word of a reading that the dictionary lacks: a name, a pun or a slip in copying. */
export interface OddWord {
  /** Where it starts in the cipher text. */
  start: number;
  /** As the reading has it. */
  plain: string;
  /** The likely word, if one mistyped, missing, extra or swapped letter would explain it. */
  meant?: string;
}

/**
 * Every `cipher` is in the form that `plainText` gives. Nothing depends on which cipher letters a key happened to use:
 * ties go by place in the text, and a letter may stand for itself.
 */
export interface Solver {
  /** Up to `top` different readings that agree with `known`, best first, and always one. `top` never changes the best. */
  read(cipher: string, known: Letters, top: number): Reading[];
  /** Whether the reading is English, rather than the least bad nonsense. */
  isEnglish(cipher: string, reading: Reading): boolean;
  oddWords(cipher: string, reading: Reading): OddWord[];
  /** The dictionary's words with this pattern of repeated letters and apostrophes, commonest first. */
  wordsLike(cipherWord: string): { word: string; cost: number }[];
}
