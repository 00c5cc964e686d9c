import type { OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { type Card, DECK, parseDeal } from './cards.ts';

/** Which cards are dealt. */
export interface UnoOptions {
  /** The deck, top card first: any 7 to 36 cards, such as `'R1,G3,BW,...'`. */
  deal?: string;
}

export const options: OptionSpecs<UnoOptions> = {
  deal: { type: 'text', placeholder: 'cards', about: 'the deck, top card first: 7 to 36 cards, as R1,G3,BW,...' },
};

export async function deal(given: UnoOptions, random: Random): Promise<Card[]> {
  return given.deal === undefined ? random.shuffled(DECK) : parseDeal(given.deal);
}
