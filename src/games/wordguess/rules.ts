import type { Rules, Step } from '../../engine/contract.ts';
import type { WordEntry } from '../../engine/entries.ts';
import { refuse } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';
import { alphabetFor, cellsOf, letterOf, lettersOf, MISSES_ALLOWED, withoutWord } from './letters.ts';
import type { WordGuessOptions } from './puzzles.ts';

/** What a Word Guess player sees. */
export interface WordGuessView {
  game: 'wordguess';
  /** The word with `_` for each hidden letter. */
  pattern: string;
  /** The wrong letters, in the order tried. */
  missed: string;
  missesLeft: number;
  hintsLeft: number;
  /** The letters to offer on a keyboard: a to z, unless the word needs another alphabet. */
  alphabet: string;
  /** Present once the hint has given it. */
  clue?: string;
}

/** How a Word Guess game ended. */
export interface WordGuessResult {
  answer: string;
  /** The word's clue or definition, if it has one. */
  clue?: string;
  misses: number;
}

interface State {
  puzzle: WordEntry;
  hidden: string[];
  missed: string[];
  hinted: boolean;
}

export interface WordGuess {
  options: WordGuessOptions;
  puzzle: WordEntry;
  state: State;
  view: WordGuessView;
  result: WordGuessResult;
}

function clueOf({ word, clue = '' }: WordEntry): string | undefined {
  const shown = withoutWord(clue, word);
  return /[\p{L}\p{N}\p{So}]/u.test(shown) ? shown : undefined;
}

function hint(state: State): Step<State> {
  if (state.hinted) return refuse('no-hints-left', 'You have had the one hint.');
  const hidden = clueOf(state.puzzle) ? state.hidden : state.hidden.slice(1);
  return { ok: true, move: 'hint', state: { ...state, hidden, hinted: true } };
}

function guess(state: State, typed: string): Step<State> {
  const [cell, ...more] = cellsOf(typed.normalize('NFC'));
  if (cell === undefined) return refuse('not-a-letter', 'Type a letter to guess it.');
  if (more.length > 0) return refuse('not-a-letter', `Guess one letter at a time, not ${quoted(typed)}.`);
  const letter = letterOf(cell);
  if (!letter) return refuse('not-a-letter', `${quoted(cell)} is not a letter.`);
  if (state.hidden.includes(letter)) {
    return { ok: true, move: letter, state: { ...state, hidden: state.hidden.filter((other) => other !== letter) } };
  }
  if (state.missed.includes(letter) || lettersOf(state.puzzle.word).includes(letter)) {
    return refuse('already-tried', `You have already tried ${letter}.`);
  }
  return { ok: true, move: letter, state: { ...state, missed: [...state.missed, letter] } };
}

export const rules: Rules<WordGuess> = {
  start: (puzzle) => ({ puzzle, hidden: lettersOf(puzzle.word), missed: [], hinted: false }),

  play: (state, move) => (move === 'hint' ? hint(state) : guess(state, move)),

  status({ hidden, missed }) {
    if (hidden.length === 0) return 'won';
    return missed.length >= MISSES_ALLOWED ? 'lost' : 'playing';
  },

  view({ puzzle, hidden, missed, hinted }) {
    const clue = hinted && clueOf(puzzle);
    return {
      game: 'wordguess',
      pattern: cellsOf(puzzle.word)
        .map((cell) => (hidden.includes(letterOf(cell) ?? '') ? '_' : cell))
        .join(''),
      missed: missed.join(''),
      missesLeft: MISSES_ALLOWED - missed.length,
      hintsLeft: hinted ? 0 : 1,
      alphabet: alphabetFor(puzzle.word),
      ...(clue && { clue }),
    };
  },

  result: ({ puzzle: { word, clue }, missed }) => ({ answer: word, ...(clue && { clue }), misses: missed.length }),

  legalMoves({ pattern, missed, hintsLeft, alphabet }) {
    const tried = lettersOf(pattern + missed);
    return [...[...alphabet].filter((letter) => !tried.includes(letter)), ...(hintsLeft > 0 ? ['hint'] : [])];
  },
};
