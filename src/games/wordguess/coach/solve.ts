import type { NextMove } from '../../../engine/coach.ts';
import { LONGEST_WORD, type WordEntry, wordFrom } from '../../../engine/entries.ts';
import { badOption, HunchboxError } from '../../../engine/errors.ts';
import { checkOptions } from '../../../engine/options.ts';
import { cleanLine, cleanText, quoted, straightApostrophes } from '../../../engine/text.ts';
import { alphabetFor, lettersOf, MISSES_ALLOWED } from '../letters.ts';
import { adviseBySpelling, adviseOn } from './advise.ts';
import { english, Position } from './position.ts';

/** A game of Word Guess played elsewhere. */
export interface WordGuessQuestion {
  /** The word with `_` (or `?` or `.`) for each hidden letter. */
  pattern: string;
  /** The letters that missed. */
  missed?: string;
  /** The words that it might be: the built-in ones unless given. */
  words?: readonly (string | WordEntry)[];
}

/** The next letter to try. */
export interface WordGuessAnswer extends NextMove {
  /** Up to 20 of the words that fit. */
  words: string[];
}

function patternFrom(written: unknown): string {
  if (typeof written !== 'string') throw badOption('pattern must be a string, such as "_a_".');
  const typed = cleanText(straightApostrophes(written.toLowerCase())).trim();
  // People space out their blanks, with wider gaps between the words of a phrase: "_ a _   _ _".
  const parts = typed.split(/\s{2,}/);
  const isSpacedOut = /^\S(\s+\S)+$/u.test(typed);
  const words = isSpacedOut ? parts.map((part) => part.replace(/\s/g, '')) : parts;
  const line = words.every(({ length }) => length === 1) ? words.join('') : cleanLine(words.join(' '));
  const pattern = line.replace(line.includes('_') ? /\?/g : /[?.*]/g, '_');
  if (pattern.length > LONGEST_WORD) throw badOption(`The pattern is over ${LONGEST_WORD} characters long.`);
  if (!pattern.includes('_'))
    throw badOption(`The pattern ${quoted(written)} has no blank. Write _ for each hidden letter.`);
  return pattern;
}

export async function solve(question: WordGuessQuestion): Promise<WordGuessAnswer> {
  checkOptions({ pattern: { type: 'text' }, missed: { type: 'text' }, words: { type: 'words' } }, question);
  const pattern = patternFrom(question.pattern);
  const missed = lettersOf((question.missed ?? '').toLowerCase().normalize('NFC'));
  const both = lettersOf(pattern).find((letter) => missed.includes(letter));
  if (both) throw new HunchboxError('conflict', `The letter ${both} is both in the pattern and among the misses.`);
  // A game elsewhere may allow more misses than ours, so there is always one left.
  const missesLeft = Math.max(1, MISSES_ALLOWED - missed.length);
  const board = { pattern, missed: missed.join(''), missesLeft, alphabet: alphabetFor(pattern + missed.join('')) };
  const list = question.words ? [...new Set(question.words.map((entry) => wordFrom(entry).word))] : await english();
  const position = Position.of(board, list);
  const { move, reason, proven } = position ? adviseOn(position) : await adviseBySpelling(board);
  if (!move) throw new HunchboxError('conflict', 'Every letter has been tried, so nothing can fill the blanks.');
  return { remaining: position?.words.length ?? 0, move, reason, proven, words: position?.words.slice(0, 20) ?? [] };
}
