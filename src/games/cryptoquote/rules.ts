import type { Rules, Step } from '../../engine/contract.ts';
import { plainText, type QuoteEntry } from '../../engine/entries.ts';
import { type Refusal, refuse } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';
import { commonestFirst, encipher, holderOf, isLetter, type Letters, plainFor } from './cipher.ts';
import type { CryptoquoteOptions } from './puzzles.ts';

export interface CryptoquotePuzzle extends QuoteEntry {
  /** The cipher letters for a to z. */
  key: string;
  /** The plain letters that show from the start. */
  starters: string;
  /** Set when the text is the solver's reading of a cryptogram from elsewhere. */
  pasted?: boolean;
}

/** What a Cryptoquote player sees. */
export interface CryptoquoteView {
  game: 'cryptoquote';
  /** The enciphered quotation, in lower case. */
  cipher: string;
  /** The player's own letters, cipher to plain. They may be wrong. */
  guesses: Letters;
  /** Letters known to be right, from the start or from hints. They are not repeated in `guesses`. */
  given: Letters;
  /** Set for a cryptogram from elsewhere, whose answer is the solver's reading. */
  pasted?: true;
}

/** How a Cryptoquote game ended. */
export interface CryptoquoteResult {
  /** The quotation as written. */
  answer: string;
  author?: string;
  /** Guesses that set a wrong letter, and hints. */
  wrongGuesses: number;
  /** Present when the game was solved, unless it was pasted. */
  rank?: string;
  /** Set when `answer` is the solver's reading of a cryptogram from elsewhere. */
  pasted?: true;
}

interface State {
  puzzle: CryptoquotePuzzle;
  cipher: string;
  guesses: Letters;
  given: Letters;
  wrongGuesses: number;
}

export interface Cryptoquote {
  options: CryptoquoteOptions;
  puzzle: CryptoquotePuzzle;
  state: State;
  view: CryptoquoteView;
  result: CryptoquoteResult;
}

export function rankFor(wrongGuesses: number): string {
  if (wrongGuesses === 0) return 'Cryptoquote Champion';
  if (wrongGuesses <= 5) return 'Master';
  return wrongGuesses <= 10 ? 'Apprentice' : 'Novice';
}

/** Every letter on the board, given or guessed. */
export function lettersShown({ guesses, given }: Pick<CryptoquoteView, 'guesses' | 'given'>): Letters {
  return { ...guesses, ...given };
}

/** Entries that share a plain letter with another, or that have a letter stand for itself. */
export function clashesIn(view: CryptoquoteView, pencilled: Letters): string[] {
  const entries = Object.entries({ ...pencilled, ...lettersShown(view) }).filter(([, plain]) => plain);
  const clashes = ([letter, plain]: [string, string]) =>
    (letter === plain && !view.pasted) || entries.some(([other, held]) => other !== letter && held === plain);
  return entries.filter(clashes).map(([letter]) => letter);
}

/** Why a cipher letter cannot be guessed, if it cannot. */
export function refuseCipherLetter(
  board: Pick<CryptoquoteView, 'cipher' | 'given'>,
  letter: string,
): Refusal | undefined {
  if (!isLetter(letter)) return refuse('not-a-letter', `${quoted(letter)} is not a letter from a to z.`);
  if (!board.cipher.includes(letter)) return refuse('not-in-puzzle', `There is no ${letter} in this puzzle.`);
  const plain = board.given[letter];
  return plain ? refuse('letter-given', `${letter} is known to be ${plain.toUpperCase()}.`) : undefined;
}

/** The cipher letters that are not yet right, in the order that hints take them. */
function unsolved(state: State): string[] {
  const shown = lettersShown(state);
  return commonestFirst(state.cipher).filter((letter) => shown[letter] !== plainFor(letter, state.puzzle.key));
}

function without(guesses: Letters, cipherLetter: string, plain: string): Letters {
  return Object.fromEntries(Object.entries(guesses).filter(([from, to]) => from !== cipherLetter && to !== plain));
}

function hint(state: State): Step<State> {
  const [letter = ''] = unsolved(state);
  const plain = plainFor(letter, state.puzzle.key);
  const guesses = without(state.guesses, letter, plain);
  const given = { ...state.given, [letter]: plain };
  return { ok: true, move: 'hint', state: { ...state, guesses, given, wrongGuesses: state.wrongGuesses + 1 } };
}

function guess(state: State, typed: string): Step<State> {
  const [, letter, plain = ''] = /^(\S)(?:\s*=\s*|\s+)(\S)?$/u.exec(plainText(typed)) ?? [];
  if (!letter)
    return refuse('bad-move', `${quoted(typed)} is not a guess. Write x=e for "x stands for e", or x= to clear x.`);
  const refusal = refuseCipherLetter(state, letter);
  if (refusal) return refusal;
  if (plain && !isLetter(plain)) return refuse('not-a-letter', `${quoted(plain)} is not a letter from a to z.`);
  const holder = holderOf(plain, state.given);
  if (holder) return refuse('letter-given', `${plain.toUpperCase()} is taken: ${holder} is known to stand for it.`);

  const guesses = without(state.guesses, letter, plain);
  if (plain) guesses[letter] = plain;
  const wrong = plain !== '' && plain !== plainFor(letter, state.puzzle.key);
  const wrongGuesses = state.wrongGuesses + Number(wrong);
  return { ok: true, move: `${letter}=${plain}`, state: { ...state, guesses, wrongGuesses } };
}

export const rules: Rules<Cryptoquote> = {
  start: (puzzle) => ({
    puzzle,
    cipher: encipher(plainText(puzzle.text), puzzle.key),
    guesses: {},
    given: Object.fromEntries([...puzzle.starters].map((plain) => [encipher(plain, puzzle.key), plain])),
    wrongGuesses: 0,
  }),

  play: (state, move) => (move === 'hint' ? hint(state) : guess(state, move)),

  status: (state) => (unsolved(state).length === 0 ? 'won' : 'playing'),

  view: ({ cipher, guesses, given, puzzle }) => ({
    game: 'cryptoquote',
    cipher,
    guesses: { ...guesses },
    given: { ...given },
    ...(puzzle.pasted && { pasted: true }),
  }),

  result(state) {
    const { puzzle, wrongGuesses } = state;
    return {
      answer: puzzle.text,
      ...(puzzle.author && { author: puzzle.author }),
      wrongGuesses,
      ...(puzzle.pasted && { pasted: true }),
      ...(unsolved(state).length === 0 && !puzzle.pasted && { rank: rankFor(wrongGuesses) }),
    };
  },
};
