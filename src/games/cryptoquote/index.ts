import type { GameKind } from '../../engine/contract.ts';
import { plainText, quoteFrom } from '../../engine/entries.ts';
import { badOption } from '../../engine/errors.ts';
import { isLetter, parsePermutation } from './cipher.ts';
import { deal, options } from './puzzles.ts';
import { type Cryptoquote, rules } from './rules.ts';
import { wording } from './wording.ts';

export const cryptoquote: GameKind<Cryptoquote> = {
  name: 'cryptoquote',
  tag: 'q',
  options,
  rules,
  wording,
  hasHint: true,
  hasDaily: true,
  loadCoach: async () => (await import('./coach/index.ts')).coach,
  deal,
  pack: ({ text, author = '', key, starters, pasted }) => [text, author, key, starters, ...(pasted ? ['pasted'] : [])],
  unpack([text, author, key = '', starters = '', origin]) {
    const quote = quoteFrom({ text, author });
    const plain = plainText(quote.text);
    if (![...starters].every((letter) => isLetter(letter) && plain.includes(letter))) {
      throw badOption('A given letter is not in the quotation.');
    }
    return { ...quote, key: parsePermutation(key), starters, pasted: origin === 'pasted' };
  },
};
