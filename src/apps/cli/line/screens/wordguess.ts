import { cellsOf } from '../../../../games/wordguess/letters.ts';
import type { WordGuess } from '../../../../games/wordguess/rules.ts';
import { toNumber } from '../../flags.ts';
import type { LineScreen } from '../screen.ts';

// Every character of this screen is part of the public contract.
export const wordguess: LineScreen<WordGuess> = {
  examples: ['wordguess --level easy', 'wordguess 1', 'wordguess --words spelling.txt'],
  argument: {
    name: '[n]',
    about: 'play classic word n, from 0 to 4',
    options: (typed) => ({ classic: toNumber(typed) }),
  },
  typing: 'Type a letter. Only the first character of a line counts.',
  exact: true,

  board: ({ missesLeft, missed, pattern }) =>
    `${`Missed letters (${missesLeft} left): ${missed}`.trimEnd()}\nCurrent guess: ${pattern}`,

  prompt: () => 'Guess a letter: ',

  moveFrom: async (line) => cellsOf(line)[0] ?? '',

  ending({ view, status, result }) {
    const cause = status === 'lost' ? 'Sorry, too many misses.' : 'You gave up.';
    return [
      `Missed letters: ${view.missed}`.trimEnd(),
      `Final guess: ${view.pattern}`,
      status === 'won' ? 'Congratulations! You got it!' : `${cause} The secret word was ${result?.answer}`,
    ].join('\n');
  },
};
