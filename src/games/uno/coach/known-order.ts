import { type Card, HAND_SIZE } from '../cards.ts';
import { cardOf, firstOf, Hand, kindOf, slotOf } from './hand.ts';

/** One order of the draw pile. */
export interface Order {
  kinds: Int32Array;
  /** For each number of cards drawn, a name for the rest. Orders that end alike share names, and so share work. */
  rests: Int32Array;
}

const BITS = 16;
const LONGEST_SHARED_REST = 5;

/** `serial` must differ between the orders that one search is given. */
export function orderOf(kinds: readonly number[], serial: number): Order {
  const rests = new Int32Array(kinds.length + 1);
  let name = 1;
  for (let drawn = kinds.length; drawn >= 0; drawn--) {
    const isShared = kinds.length - drawn <= LONGEST_SHARED_REST;
    if (isShared && drawn < kinds.length) name = name * 32 + (kinds[drawn] as number);
    rests[drawn] = isShared ? name : -1 - (serial * 64 + drawn);
  }
  return { kinds: Int32Array.from(kinds), rests };
}

/** Depth-first search for a win, by a player who sees the whole pile. */
export class KnownOrderSearch {
  nodes = 0;
  /** Once `nodes` passes this, the search gives up and answers no. */
  limit = Infinity;
  order = orderOf([], 0);
  readonly hand: Hand;
  /** Four numbers a slot: the hand, the rest of the pile, and the sets of cards known to win and to lose there. */
  private readonly memo = new Int32Array(4 << BITS);

  constructor(hand: Hand) {
    this.hand = hand;
  }

  winsAfter(card: number, drawn: number): boolean {
    const { hand } = this;
    const { kinds } = this.order;
    hand.remove(card);
    const end = Math.min(kinds.length, drawn + hand.drawsAfter(card));
    for (let place = drawn; place < end; place++) hand.add(kinds[place] as number);
    const wins = hand.held === 0 || this.winsOn(card, end);
    for (let place = drawn; place < end; place++) hand.remove(kinds[place] as number);
    hand.add(card);
    return wins;
  }

  private winsOn(discard: number, drawn: number): boolean {
    const { hand, memo } = this;
    const legal = hand.legalOn(discard);
    if (legal === 0 || ++this.nodes > this.limit) return false;
    const { code } = hand;
    const rest = this.order.rests[drawn] as number;
    const slot = slotOf(code, rest, BITS) << 2;
    const isKnown = memo[slot] === code && memo[slot + 1] === rest;
    let winners = isKnown ? (memo[slot + 2] as number) : 0;
    let losers = isKnown ? (memo[slot + 3] as number) : 0;
    if (winners & legal) return true;
    for (let untried = legal & ~losers; untried !== 0; untried &= untried - 1) {
      const card = firstOf(untried);
      if (this.winsAfter(card, drawn)) {
        winners |= 1 << card;
        break;
      }
      if (this.nodes > this.limit) return false;
      losers |= 1 << card;
    }
    memo[slot] = code;
    memo[slot + 1] = rest;
    memo[slot + 2] = winners;
    memo[slot + 3] = losers;
    return (winners & legal) !== 0;
  }
}

/** A position with the whole pile in sight, top card first. */
export interface OpenPosition {
  hand: readonly Card[];
  discard: Card;
  pile: readonly Card[];
}

/** Cards that win in this order, if any do. The search has no limit, so it is for decks of about the usual size. */
export function winningLine({ hand: cards, discard, pile }: OpenPosition): Card[] | undefined {
  const hand = new Hand(cards, pile);
  const search = new KnownOrderSearch(hand);
  search.order = orderOf(pile.map(kindOf), 0);
  const line: Card[] = [];
  let top = kindOf(discard);
  let drawn = 0;
  while (hand.held !== 0) {
    let legal = hand.legalOn(top);
    while (legal !== 0 && !search.winsAfter(firstOf(legal), drawn)) legal &= legal - 1;
    if (legal === 0) return undefined;
    top = firstOf(legal);
    line.push(cardOf(top));
    hand.remove(top);
    for (const card of pile.slice(drawn, drawn + hand.drawsAfter(top))) {
      hand.add(kindOf(card));
      drawn++;
    }
  }
  return line;
}

/** The cards that win a deal, without the calls of UNO, or `undefined` if nobody could win it. */
export function solveDeal(deal: readonly Card[]): Card[] | undefined {
  const discard = deal[HAND_SIZE] as Card;
  return winningLine({ hand: deal.slice(0, HAND_SIZE), discard, pile: deal.slice(HAND_SIZE + 1) });
}
