// AssemblyScript. How a guess is rated: the sum, over the parts it splits a set into, of a cost for each part's size.
// `Math.log` here is AssemblyScript's own routine, compiled in, so it gives the same result on every engine.
import { intAt, pegs, setInt } from './board';

/** The largest part, which is the one measure that is no sum. */
export const KNUTH = 0;
export const PARTS = 1;
export const ENTROPY = 2;
/** The guesses that the parts are likely to need in all, in 64ths. */
export const ESTIMATE = 3;
/** A lower bound on the guesses that the parts need in all. */
export const FLOOR = 4;

/** What a code that is never found costs: more than all the guesses of any search that can lose one. */
export const LOSS = 1 << 16;
export const ESTIMATE_UNIT = 64;

/** How many answers a wrong guess can get. */
export function wrongAnswers(): i32 {
  return max(1, ((pegs + 1) * (pegs + 2)) / 2 - 2);
}

/** The least that `size` codes can cost: one found at once, `branching` at the second guess, its square at the third... */
export function floorCost(size: i32, attempts: i32, branching: i32): i32 {
  let cost = 0;
  let left = size;
  for (let attempt = 0, found = 1; left > 0; attempt++, found *= branching) {
    if (attempt === attempts) return cost + left * LOSS;
    cost += left;
    left -= found;
  }
  return cost;
}

/** Fitted to searched trees of 4 × 6, 5 × 8 and 6 × 6. */
function likelyGuesses(size: f64): f64 {
  const ifSmall = 2 * size - 1 + 0.012 * (size - 1) * (size - 2);
  return size < 12 ? ifSmall : size * (1.04 + 0.4 * Math.log(size));
}

function partCost(measure: i32, size: i32, setSize: i32, attempts: i32): i32 {
  if (measure === FLOOR) return floorCost(size, attempts, wrongAnswers());
  if (measure === ESTIMATE) return i32(likelyGuesses(size) * ESTIMATE_UNIT);
  if (measure === ENTROPY) return i32(f64(size) * Math.log(size) * min(1e5, 7e7 / f64(setSize)));
  return size - 1;
}

/**
 * Fills `costs` with what each size of part costs beyond that many parts of one, and returns the cost of a part of one.
 * With that taken out, a running sum only grows, and a poor guess can be dropped early.
 */
export function fillCosts(costs: usize, measure: i32, setSize: i32, attempts: i32): i32 {
  const single = partCost(measure, 1, setSize, attempts);
  setInt(costs, 0, 0);
  for (let size = 1; size <= setSize; size++) {
    setInt(costs, size, max(intAt(costs, size - 1), partCost(measure, size, setSize, attempts) - size * single));
  }
  return single;
}
