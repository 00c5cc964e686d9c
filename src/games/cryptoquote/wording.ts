import type { Wording } from '../../engine/contract.ts';
import { count } from '../../engine/text.ts';
import { holderOf } from './cipher.ts';
import type { Cryptoquote } from './rules.ts';

export const wording: Wording<Cryptoquote> = {
  title: 'Cryptoquote',
  tagline: 'Decode a quotation',
  howToPlay: [
    'Each letter of a quotation has been swapped for another, all the way through. Work out which is which.',
    'Short words and patterns are the way in: a lone letter is A or I, and "qzxq" could be THAT.',
    'You are not told whether a guess is right, and you can change it. Wrong guesses and hints lower your rank.',
  ],

  announce(before, move, after) {
    const hinted = Object.keys(after.given).find((letter) => !before.given[letter]);
    const [letter = '', plain = ''] = hinted ? [hinted, after.given[hinted]] : move.split('=');
    if (!plain) return `Cleared ${letter}.`;
    const holder = holderOf(plain, before.guesses);
    const moved = holder && holder !== letter ? ` It moved from ${holder}, which is open again.` : '';
    return `${hinted ? 'Hint: ' : ''}${letter} is ${hinted ? '' : 'now '}${plain.toUpperCase()}.${moved}`;
  },

  verdict(status, { wrongGuesses, rank, pasted }) {
    if (pasted)
      return status === 'won' ? "Solved: that is the solver's reading too." : "You quit. This is the solver's reading.";
    if (status !== 'won') return 'You quit.';
    return `Solved, with ${count(wrongGuesses, 'wrong guess', 'wrong guesses')}. Rank: ${rank}.`;
  },

  boast: (status, { wrongGuesses, rank }) =>
    status === 'won'
      ? `🔓 ${rank ?? 'Solved'}, with ${count(wrongGuesses, 'wrong guess', 'wrong guesses')}`
      : '🔒 Not solved',

  tally: { label: 'Wrong guesses in games won', bands: [0, 1, 3, 6, 11], of: ({ wrongGuesses }) => wrongGuesses },
};
