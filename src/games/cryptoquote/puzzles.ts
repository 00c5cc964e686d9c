import { lazily, readDataJson } from '../../engine/data-files.ts';
import { type QuoteEntry, quoteFrom } from '../../engine/entries.ts';
import { badOption } from '../../engine/errors.ts';
import { atMostOne, DIFFICULTIES, type Difficulty, type OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { parseKey, randomKey } from './cipher.ts';
import type { Clues } from './coach/pasted.ts';
import type { CryptoquotePuzzle } from './rules.ts';

/** Where the quotation and the key come from. With none of these, it is a built-in quotation of any level. */
export interface CryptoquoteOptions {
  /** How hard the deductions are in the built-in quotation. */
  level?: Difficulty;
  /** The quotation, with its author if you like. */
  quote?: string | QuoteEntry;
  /** A list to draw the quotation from. */
  quotes?: readonly (string | QuoteEntry)[];
  /** The cipher letters for a to z. No letter may stand for itself. With a key, no letters are given at the start. */
  key?: string;
  /** A cryptogram from elsewhere, to play against the solver's reading of it. */
  cipher?: string;
  /** The clue that came with `cipher`. */
  clue?: Clues;
}

export const options: OptionSpecs<CryptoquoteOptions> = {
  level: { type: 'choice', choices: DIFFICULTIES, about: 'how hard the deductions are' },
  quote: { type: 'other', reveals: true, placeholder: 'text', about: 'the quotation, for someone else to solve' },
  quotes: { type: 'quotes', reveals: true, about: 'draw the quotation from your own file' },
  key: { type: 'text', reveals: true, placeholder: 'letters', about: 'the 26 cipher letters for a to z' },
  cipher: {
    type: 'text',
    reveals: true,
    placeholder: 'text',
    about: 'play a cryptogram from elsewhere, with the coach',
  },
  clue: {
    type: 'other',
    placeholder: 'x=t',
    repeats: true,
    about: 'the clue that came with it, as x=t or "X equals T"',
  },
};

/** An entry of `data/quotes.json`. */
export interface RatedQuote extends QuoteEntry {
  level: Difficulty;
  /** The plain letters that make it fair. */
  starters: string;
}

export const builtInQuotes = lazily(() => readDataJson<RatedQuote[]>('quotes.json'));

export async function deal(given: CryptoquoteOptions, random: Random): Promise<CryptoquotePuzzle> {
  atMostOne(given, ['quote', 'quotes', 'cipher', 'level']);
  atMostOne(given, ['cipher', 'key']);
  if (given.cipher !== undefined)
    return (await import('./coach/puzzles.ts')).puzzleFromPasted(given.cipher, given.clue);
  if (given.clue !== undefined) throw badOption('A clue goes with a cipher: give both.');

  const ownKey = given.key !== undefined && parseKey(given.key);
  const key = ownKey || randomKey(random);
  const own = given.quote === undefined ? given.quotes : [given.quote];
  if (own) {
    const quote = random.pick(own.map(quoteFrom));
    return ownKey ? { ...quote, key, starters: '' } : (await import('./coach/puzzles.ts')).withStarters(quote, key);
  }
  // With no letters given, only the quotations that need none are fair.
  const suits = ({ level, starters }: RatedQuote) => level === (given.level ?? level) && !(ownKey && starters);
  const { text, author, starters } = random.pick((await builtInQuotes()).filter(suits));
  return { text, author, key, starters };
}
