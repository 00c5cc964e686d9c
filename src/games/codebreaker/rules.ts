import type { Rules, Step } from '../../engine/contract.ts';
import { refuse } from '../../engine/errors.ts';
import { parseCode, score } from './codes.ts';
import { type Level, type LevelName, nameOfLevel } from './levels.ts';
import type { CodebreakerOptions } from './puzzles.ts';

export interface CodebreakerPuzzle extends Level {
  secret: string;
  /** The positions that the hints show, one for each hint. */
  hintOrder: number[];
}

/** A guess and its answer. */
export interface Row {
  guess: string;
  /** Symbols that are right and in place. */
  exact: number;
  /** Other symbols that are in the code elsewhere. */
  near: number;
}

/** What a Codebreaker player sees. */
export interface CodebreakerView {
  game: 'codebreaker';
  level: LevelName | 'custom';
  pegs: number;
  symbols: number;
  attemptsLeft: number;
  hintsLeft: number;
  history: Row[];
  /** What hints have shown. Positions count from 0. */
  revealed: { position: number; symbol: string }[];
}

/** How a Codebreaker game ended. */
export interface CodebreakerResult {
  answer: string;
  attemptsTaken: number;
  /** 0 unless the game was won. */
  score: number;
}

interface State {
  puzzle: CodebreakerPuzzle;
  history: readonly Row[];
  hintsUsed: number;
}

export interface Codebreaker {
  options: CodebreakerOptions;
  puzzle: CodebreakerPuzzle;
  state: State;
  view: CodebreakerView;
  result: CodebreakerResult;
}

const POINTS_PER_HINT_LEFT = 20;

/** The code as far as hints have shown it: a symbol or undefined for each position. */
export function symbolsShown({ pegs, revealed }: CodebreakerView): (string | undefined)[] {
  return Array.from({ length: pegs }, (_, at) => revealed.find(({ position }) => position === at)?.symbol);
}

function isCracked({ puzzle, history }: State): boolean {
  return history.at(-1)?.exact === puzzle.pegs;
}

function hint(state: State): Step<State> {
  if (state.hintsUsed >= state.puzzle.hints) return refuse('no-hints-left', 'You have no hints left.');
  return { ok: true, move: 'hint', state: { ...state, hintsUsed: state.hintsUsed + 1 } };
}

function guess(state: State, typed: string): Step<State> {
  const parsed = parseCode(typed, state.puzzle);
  if (!parsed.ok) return parsed;
  const [exact, near] = score(state.puzzle.secret, parsed.code);
  const history = [...state.history, { guess: parsed.code, exact, near }];
  return { ok: true, move: parsed.code, state: { ...state, history } };
}

export const rules: Rules<Codebreaker> = {
  start: (puzzle) => ({ puzzle, history: [], hintsUsed: 0 }),

  play: (state, move) => (move === 'hint' ? hint(state) : guess(state, move)),

  status(state) {
    if (isCracked(state)) return 'won';
    return state.history.length >= state.puzzle.attempts ? 'lost' : 'playing';
  },

  view: ({ puzzle, history, hintsUsed }) => ({
    game: 'codebreaker',
    level: nameOfLevel(puzzle),
    pegs: puzzle.pegs,
    symbols: puzzle.symbols,
    attemptsLeft: puzzle.attempts - history.length,
    hintsLeft: puzzle.hints - hintsUsed,
    history: history.map((row) => ({ ...row })),
    revealed: puzzle.hintOrder
      .slice(0, hintsUsed)
      .map((position) => ({ position, symbol: puzzle.secret.charAt(position) })),
  }),

  result(state) {
    const { attempts, pegs, symbols, hints, secret } = state.puzzle;
    const wrongGuesses = state.history.length - 1;
    const points = (attempts - wrongGuesses) * pegs * symbols + POINTS_PER_HINT_LEFT * (hints - state.hintsUsed);
    return { answer: secret, attemptsTaken: state.history.length, score: isCracked(state) ? points : 0 };
  },
};
