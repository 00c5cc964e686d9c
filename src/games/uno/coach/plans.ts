import { type Hand, kindsIn } from './hand.ts';

/** A run of cards up to the next draw. Nothing is learnt on the way, so the player must choose it blind, as a whole. */
export interface Plan {
  before: number[];
  /** The card that brings the draw. */
  last: number;
  /** The set of cards that can open a run with the same result. */
  openers: number;
}

const MOST_STEPS = 6000;
const MOST_PLANS = 300;

/** Every different way to reach the next draw. Where those are too many, each legal card stands as a plan. */
export function plansFrom(hand: Hand, discard: number): Plan[] {
  const plans = new Map<number, Plan>();
  const run: number[] = [];
  const seen = new Set<number>();
  let steps = 0;

  function play(card: number, opener: number): void {
    const key = hand.code * 32 + card;
    if (seen.has(key) || ++steps > MOST_STEPS) return;
    seen.add(key);
    hand.remove(card);
    if (hand.drawsAfter(card) > 0) {
      const plan = plans.get(key) ?? { before: [...run], last: card, openers: 0 };
      plan.openers |= 1 << opener;
      plans.set(key, plan);
    } else {
      run.push(card);
      for (const follower of kindsIn(hand.legalOn(card))) play(follower, opener);
      run.pop();
    }
    hand.add(card);
  }

  const legal = kindsIn(hand.legalOn(discard));
  for (const opener of legal) {
    seen.clear();
    play(opener, opener);
  }
  if (steps <= MOST_STEPS && plans.size <= MOST_PLANS) return [...plans.values()];
  return legal.map((card) => ({ before: [], last: card, openers: 1 << card }));
}
