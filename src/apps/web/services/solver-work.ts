import type { CodebreakerQuestion } from '../../../games/codebreaker/coach/solve.ts';
import type { Letters } from '../../../games/cryptoquote/cipher.ts';
import type { CryptoquoteAnswer } from '../../../games/cryptoquote/coach/solve.ts';
import type { CryptoquoteView } from '../../../games/cryptoquote/rules.ts';
import { solve } from '../../../games/solve.ts';
import type { WordGuessQuestion } from '../../../games/wordguess/coach/solve.ts';

/** A pasted cryptogram, and the player's own letters so far. */
export interface Attempt {
  text: string;
  clue: string;
  guesses: Letters;
}

/** The player's cipher letters, sorted by what the solver makes of them. */
export interface Check {
  right: string[];
  wrong: string[];
  unsure: string[];
  solved: boolean;
}

const solveCryptogram = ({ text, clue }: Attempt): Promise<CryptoquoteAnswer> =>
  solve('cryptoquote', { text, clues: clue });

async function viewOf({ text, clue, guesses }: Attempt): Promise<CryptoquoteView> {
  const { cipher, clues } = (await import('../../../games/cryptoquote/coach/pasted.ts')).parsePasted(text, clue);
  return { game: 'cryptoquote', cipher, given: clues, guesses, pasted: true };
}

async function checkLetters(attempt: Attempt): Promise<Check> {
  const { solutions, doubtful, warning } = await solveCryptogram(attempt);
  if (warning) throw new Error(warning);
  const { cipher, guesses, given } = await viewOf(attempt);
  const key = solutions[0]?.key ?? {};
  const sure = Object.keys(guesses).filter((letter) => !doubtful.includes(letter));
  return {
    right: sure.filter((letter) => guesses[letter] === key[letter]),
    wrong: sure.filter((letter) => guesses[letter] !== key[letter]),
    unsure: Object.keys(guesses).filter((letter) => doubtful.includes(letter)),
    solved: [...cipher].every((letter) => (given[letter] ?? guesses[letter]) === key[letter]),
  };
}

/** What the solver page asks of the worker. */
export const solverWork = {
  solveCode: (question: CodebreakerQuestion) => solve('codebreaker', question),
  solveWord: (question: WordGuessQuestion) => solve('wordguess', question),
  solveCryptogram,
  checkLetters,
  /** Nothing, if the player has finished. */
  async nextStep(attempt: Attempt) {
    if ((await checkLetters(attempt)).solved) return undefined;
    return (await import('../../../games/cryptoquote/coach/advise.ts')).advise(await viewOf(attempt));
  },
};
