import type { Wording } from '../../engine/contract.ts';
import { count } from '../../engine/text.ts';
import { cellsOf, letterOf, MISSES_ALLOWED } from './letters.ts';
import type { WordGuess } from './rules.ts';

export const wording: Wording<WordGuess> = {
  title: 'Word Guess',
  tagline: 'Find the word, a letter at a time',
  howToPlay: [
    'Guess the secret word a letter at a time. A right letter shows everywhere it occurs, and the fifth miss loses.',
    'If the word is "otter", guessing t shows _tt__, and guessing s is a miss.',
    "You have one hint, which costs no miss: the word's clue or, if it has none, its first hidden letter.",
  ],

  announce(before, move, after) {
    if (move === 'hint' && after.clue) return `Hint: ${after.clue}`;
    const hiddenBefore = cellsOf(before.pattern);
    const found = cellsOf(after.pattern).filter((cell, at) => cell !== hiddenBefore[at]);
    if (move === 'hint') return `Hint: the first hidden letter is ${letterOf(found[0] ?? '')}.`;
    if (found.length === 0) return `There is no ${move}. ${count(after.missesLeft, 'miss', 'misses')} left.`;
    return `Yes, ${move} is there ${['once', 'twice'][found.length - 1] ?? `${found.length} times`}.`;
  },

  verdict(status, { answer, misses }) {
    if (status === 'won')
      return `You found "${answer}" with ${misses ? count(misses, 'miss', 'misses') : 'no misses'}.`;
    return `${status === 'lost' ? 'Too many misses' : 'You gave up'}. The word was "${answer}".`;
  },

  boast: (status, { misses }) =>
    `${'🟥'.repeat(misses)}${(status === 'won' ? '🟩' : '⬜').repeat(MISSES_ALLOWED - misses)} ${status === 'won' ? `Found, with ${count(misses, 'miss', 'misses')}` : 'Not found'}`,

  tally: { label: 'Misses in games won', bands: [0, 1, 2, 3, 4], of: ({ misses }) => misses },
};
