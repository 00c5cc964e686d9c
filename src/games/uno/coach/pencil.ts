import type { Random } from '../../../engine/random.ts';
import { CARDS, type Card } from '../cards.ts';
import { drawsAfter, playable, rules } from '../rules.ts';

/** Up to two orders of play that win, with every card face up. */
function winningOrders(hand: readonly Card[], discard: Card, pile: readonly Card[]): Card[][] {
  if (hand.length === 0) return [[]];
  const orders: Card[][] = [];
  for (const card of playable({ hand, discard })) {
    const drawn = drawsAfter(card, hand.length - 1);
    const next = [...hand.filter((other) => other !== card), ...pile.slice(0, drawn)];
    orders.push(...winningOrders(next, card, pile.slice(drawn)).map((rest) => [card, ...rest]));
    if (orders.length > 1) break;
  }
  return orders;
}

/** A deal of `size` different cards that exactly one order of play wins, with a real choice at the start. */
export function pencilDeal(size: number, random: Random): { deal: Card[]; order: Card[] } {
  for (;;) {
    const deal = random.shuffled(CARDS).slice(0, size);
    const start = rules.start(deal);
    const [order, other] = playable(start).length > 1 ? winningOrders(start.hand, start.discard, start.pile) : [];
    if (order && !other) return { deal, order };
  }
}
