import { CARDS, type Card, canFollow, DRAW_SIZE, HAND_SIZE, valueOfCard } from '../cards.ts';

/** The searches number the cards in the order that they try them, which also settles ties: Wilds are kept longest. */
const KINDS = [...'D1234W'].flatMap((value) => CARDS.filter((card) => valueOfCard(card) === value));

export const kindOf = (card: Card) => KINDS.indexOf(card);
export const cardOf = (kind: number) => KINDS[kind] as Card;

/** A set of kinds has a bit for each. */
const setOf = (cards: readonly Card[]) => cards.reduce((set, card) => set | (1 << kindOf(card)), 0);
export const firstOf = (set: number) => 31 - Math.clz32(set & -set);
export const kindsIn = (set: number) => [...KINDS.keys()].filter((kind) => set & (1 << kind));

const FOLLOWERS = Int32Array.from(KINDS, (discard) => setOf(KINDS.filter((card) => canFollow(card, discard))));
const DRAWS = setOf(KINDS.filter((card) => valueOfCard(card) === 'D'));

/** A hand that a search changes in place. */
export class Hand {
  /** The counts of all kinds as one mixed-radix number. For 36 cards it is below 3 ** 18, so it fits an Int32Array. */
  code = 0;
  /** The set of kinds held. */
  held = 0;
  private readonly counts = new Int32Array(KINDS.length);
  private readonly weights = new Int32Array(KINDS.length);

  constructor(cards: readonly Card[], mayDraw: readonly Card[]) {
    const all = [...cards, ...mayDraw];
    let weight = 1;
    for (const [kind, card] of KINDS.entries()) {
      this.weights[kind] = weight;
      weight *= 1 + all.filter((other) => other === card).length;
    }
    for (const card of cards) this.add(kindOf(card));
  }

  add(kind: number): void {
    this.counts[kind] = (this.counts[kind] as number) + 1;
    this.code += this.weights[kind] as number;
    this.held |= 1 << kind;
  }

  remove(kind: number): void {
    const left = (this.counts[kind] as number) - 1;
    this.counts[kind] = left;
    this.code -= this.weights[kind] as number;
    if (left === 0) this.held &= ~(1 << kind);
  }

  /** The set of kinds that may be played. */
  legalOn(discard: number): number {
    return this.held & (FOLLOWERS[discard] as number);
  }

  /** How many cards are due, once `played` has been removed. */
  drawsAfter(played: number): number {
    if (DRAWS & (1 << played)) return DRAW_SIZE;
    return this.held === 0 ? HAND_SIZE : 0;
  }
}

/** Where a pair of keys goes in a table of 2 ** `bits` slots. */
export function slotOf(one: number, other: number, bits: number): number {
  return Math.imul(one ^ Math.imul(other, 0x2c1b3c6d), 0x9e3779b1 | 0) >>> (32 - bits);
}
