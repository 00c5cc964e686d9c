import type { Advice } from '../../../engine/coach.ts';
import type { Letters } from '../cipher.ts';
import type { CryptoquoteView } from '../rules.ts';
import { advise } from './advise.ts';
import { parsePasted } from './pasted.ts';
import { solve } from './solve.ts';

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

function viewOf({ text, clue, guesses }: Attempt): CryptoquoteView {
  const { cipher, clues } = parsePasted(text, clue);
  return { game: 'cryptoquote', cipher, given: clues, guesses, pasted: true };
}

export async function checkLetters(attempt: Attempt): Promise<Check> {
  const { solutions, doubtful, warning } = await solve({ text: attempt.text, clues: attempt.clue });
  if (warning) throw new Error(warning);
  const { cipher, guesses, given } = viewOf(attempt);
  const key = solutions[0]?.key ?? {};
  const sure = Object.keys(guesses).filter((letter) => !doubtful.includes(letter));
  return {
    right: sure.filter((letter) => guesses[letter] === key[letter]),
    wrong: sure.filter((letter) => guesses[letter] !== key[letter]),
    unsure: Object.keys(guesses).filter((letter) => doubtful.includes(letter)),
    solved: [...cipher].every((letter) => (given[letter] ?? guesses[letter]) === key[letter]),
  };
}

/** Nothing, if the player has finished. */
export async function nextStep(attempt: Attempt): Promise<Advice | undefined> {
  return (await checkLetters(attempt)).solved ? undefined : advise(viewOf(attempt));
}
