import { atMostOne, type OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { type Card, DECK, parseDeal } from './cards.ts';

/** Which cards are dealt. With neither of these, it is a shuffle that following the advice wins. */
export interface UnoOptions {
  /** The deck, top card first: any 7 to 36 cards, such as `'R1,G3,BW,...'`. */
  deal?: string;
  /** A plain shuffle, which may not be winnable. */
  anyDeal?: boolean;
}

export const options: OptionSpecs<UnoOptions> = {
  deal: {
    type: 'text',
    reveals: true,
    placeholder: 'cards',
    about: 'the deck, top card first: 7 to 36 cards, as R1,G3,BW,...',
  },
  anyDeal: { type: 'flag', about: 'a plain shuffle, which may not be winnable' },
};

export async function deal(given: UnoOptions, random: Random): Promise<Card[]> {
  atMostOne(given, ['deal', 'anyDeal']);
  if (given.deal !== undefined) return parseDeal(given.deal);
  if (given.anyDeal) return random.shuffled(DECK);
  return (await import('./coach/fair.ts')).fairDeal(random);
}
