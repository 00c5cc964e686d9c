import type { Card } from '../cards.ts';
import type { UnoView } from '../rules.ts';

/** A legal card, and the chance of winning after it. */
export interface Option {
  card: Card;
  chance: number;
  exact: boolean;
}

/** The cards of the draw pile: the face-up one, and then the rest in no telling order. */
export const pileOf = ({ next, unseen }: UnoView): Card[] => (next ? [next, ...unseen] : []);

export const without = (cards: readonly Card[], card: Card) => cards.toSpliced(cards.indexOf(card), 1);

export const mustCall = ({ hand, called }: UnoView) => hand.length === 1 && !called;
