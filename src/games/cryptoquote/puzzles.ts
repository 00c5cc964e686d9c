import { lazily, readDataJson } from '../../engine/data-files.ts';
import { type QuoteEntry, quoteFrom } from '../../engine/entries.ts';
import { atMostOne, type OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { parseKey, randomKey } from './cipher.ts';
import type { CryptoquotePuzzle } from './rules.ts';

/** Where the quotation and the key come from. With none of these, both are drawn at random. */
export interface CryptoquoteOptions {
  /** The quotation, with its author if you like. */
  quote?: string | QuoteEntry;
  /** A list to draw the quotation from. */
  quotes?: readonly (string | QuoteEntry)[];
  /** The cipher letters for a to z. No letter may stand for itself. */
  key?: string;
}

export const options: OptionSpecs<CryptoquoteOptions> = {
  quote: { type: 'other', placeholder: 'text', about: 'the quotation, for someone else to solve' },
  quotes: { type: 'quotes', about: 'draw the quotation from your own file' },
  key: { type: 'text', placeholder: 'letters', about: 'the 26 cipher letters for a to z' },
};

export const builtInQuotes = lazily(() => readDataJson<QuoteEntry[]>('quotes.json'));

export async function deal(given: CryptoquoteOptions, random: Random): Promise<CryptoquotePuzzle> {
  atMostOne(given, ['quote', 'quotes']);
  const key = given.key === undefined ? randomKey(random) : parseKey(given.key);
  const quote =
    given.quote === undefined
      ? random.pick(given.quotes?.map(quoteFrom) ?? (await builtInQuotes()))
      : quoteFrom(given.quote);
  return { ...quote, key, starters: '' };
}
