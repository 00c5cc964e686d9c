import type { UnoView } from '../rules.ts';
import { cardOf, firstOf, Hand, kindOf, kindsIn, slotOf } from './hand.ts';
import { type Option, pileOf } from './position.ts';

const EXACT_PILE = 9;
/** Far more than the usual deck needs. A made-up deck that is rich in Draws can build a hand that passes it. */
const NODE_LIMIT = 4_000_000;
const BITS = 17;
const NO_CARD = 31;
const FACTORIALS = Int32Array.of(1, 1, 2, 6, 24, 120, 720, 5040, 40320);

/** Expectimax without peeking. It counts the orders of the face-down cards that are won, so nothing is rounded. */
class Expectimax {
  nodes = 0;
  private readonly hand: Hand;
  /** The face-down kinds, copies side by side. `hidden` below is a set of places in this list, and `left` its size. */
  private readonly unseen: Int32Array;
  /** Three numbers a slot: the hand, the rest of the position, and the orders won. */
  private readonly memo = new Int32Array(3 << BITS);

  constructor(hand: Hand, unseen: Int32Array) {
    this.hand = hand;
    this.unseen = unseen;
  }

  wonAfter(card: number, next: number, hidden: number, left: number): number {
    const { hand } = this;
    hand.remove(card);
    const won = this.won(card, next === NO_CARD ? 0 : hand.drawsAfter(card), next, hidden, left);
    hand.add(card);
    return won;
  }

  private won(discard: number, due: number, next: number, hidden: number, left: number): number {
    const { hand, memo } = this;
    if (due === 0 && hand.legalOn(discard) === 0) return hand.held === 0 ? 1 : 0;
    if (++this.nodes > NODE_LIMIT) return 0;
    const { code } = hand;
    const rest = 1 + (discard | (next << 5) | (due << 10) | (hidden << 13));
    const slot = slotOf(code, rest, BITS) * 3;
    if (memo[slot] === code && memo[slot + 1] === rest) return memo[slot + 2] as number;
    const won = due === 0 ? this.choose(discard, next, hidden, left) : this.draw(discard, due, next, hidden, left);
    memo[slot] = code;
    memo[slot + 1] = rest;
    memo[slot + 2] = won;
    return won;
  }

  private choose(discard: number, next: number, hidden: number, left: number): number {
    const all = FACTORIALS[left] as number;
    let most = 0;
    for (let legal = this.hand.legalOn(discard); legal !== 0 && most < all; legal &= legal - 1) {
      most = Math.max(most, this.wonAfter(firstOf(legal), next, hidden, left));
    }
    return most;
  }

  private draw(discard: number, due: number, next: number, hidden: number, left: number): number {
    this.hand.add(next);
    let total = hidden === 0 ? this.won(discard, 0, NO_CARD, 0, 0) : 0;
    let previous = NO_CARD;
    let won = 0;
    for (let places = hidden; places !== 0; places &= places - 1) {
      const place = firstOf(places);
      const turnedUp = this.unseen[place] as number;
      if (turnedUp !== previous) won = this.won(discard, due - 1, turnedUp, hidden ^ (1 << place), left - 1);
      previous = turnedUp;
      total += won;
    }
    this.hand.remove(next);
    return total;
  }
}

/** Each legal card's exact chance, best first, unless the position is too large. */
export function exactOptions(view: UnoView): Option[] | undefined {
  if (view.pileSize > EXACT_PILE) return undefined;
  const hand = new Hand(view.hand, pileOf(view));
  const search = new Expectimax(hand, Int32Array.from(view.unseen, kindOf).sort());
  const next = view.next ? kindOf(view.next) : NO_CARD;
  const left = view.unseen.length;
  const options = kindsIn(hand.legalOn(kindOf(view.discard))).map((kind) => ({
    card: cardOf(kind),
    chance: search.wonAfter(kind, next, (1 << left) - 1, left) / (FACTORIALS[left] as number),
    exact: true,
  }));
  return search.nodes > NODE_LIMIT ? undefined : options.sort((one, other) => other.chance - one.chance);
}
