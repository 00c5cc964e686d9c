import type { CodebreakerQuestion } from '../../../games/codebreaker/coach/solve.ts';
import type { Attempt } from '../../../games/cryptoquote/coach/attempt.ts';
import { solve } from '../../../games/solve.ts';
import type { WordGuessQuestion } from '../../../games/wordguess/coach/solve.ts';

const attempts = () => import('../../../games/cryptoquote/coach/attempt.ts');

/** What the solver page asks of the worker. */
export const solverWork = {
  solveCode: (question: CodebreakerQuestion) => solve('codebreaker', question),
  solveWord: (question: WordGuessQuestion) => solve('wordguess', question),
  solveCryptogram: ({ text, clue }: Attempt) => solve('cryptoquote', { text, clues: clue }),
  checkLetters: async (attempt: Attempt) => (await attempts()).checkLetters(attempt),
  nextStep: async (attempt: Attempt) => (await attempts()).nextStep(attempt),
};
