// AssemblyScript. Branch and bound for the cheapest strategy. A strategy's cost is the guesses it makes, summed over
// every code, plus LOSS for each code that it does not find in time: so the chance of winning comes first.
import { ANSWER_SLOTS, codeAt, fingerprint, intAt, pegs, scatter, setInt, symbols, winning } from './board';
import { ESTIMATE, FLOOR, floorCost, wrongAnswers } from './measures';
import { partition } from './partition';
import { beginList, beginScan, guessAt, listed, ratingAt, scanInsiders, scanOutsiders, UNLIMITED, work } from './scan';
import { release, reserve, top } from './stack';
import { findGroup, hasLowerEquivalent } from './symmetry';

/** The width of a search that leaves out no guess which could be best. */
const EXACT = 0;
/** A number of attempts that is never used up. */
const ENDLESS = 1000;
/** Below this size, finding a set's whole symmetry costs more than it saves. */
const SYMMETRY_PAYS = 24;

// The memo. An entry is a 64-bit key, a cost, and a guess; NO_GUESS marks a cost that is only a lower bound.
const NO_GUESS = u32.MAX_VALUE;
let memo: usize = 0;
let memoMask: u64 = 0;
let workLimit: i64 = 0;
let laterWidth = 0;

/** The first guess of the strategy that `search` last found. */
export let chosen: u32 = 0;

export function createMemo(bits: i32): void {
  memo = reserve(16 << bits);
  memoMask = (1 << bits) - 1;
}

export function clearMemo(): void {
  memory.fill(memo, 0, usize(memoMask + 1) << 4);
}

/** `width` is how many guesses to try for each set after the first; `budget` is in millions of scores. */
export function setEffort(width: i32, budget: f64): void {
  laterWidth = width;
  workLimit = work + i64(min(budget, 1e12) * 1e6);
}

export function ranOut(): bool {
  return work > workLimit;
}

function keyOf(set: usize, size: i32, attempts: i32, width: i32): u64 {
  const effort = width === EXACT ? 0 : width * 1024 + laterWidth;
  return fingerprint(set, size) + scatter((u64(min(attempts, size) + 1) << 32) + (u64(effort) << 44));
}

function entryOf(key: u64): usize {
  return memo + (usize(key & memoMask) << 4);
}

function remember(key: u64, cost: i32, guess: u32): i32 {
  chosen = guess;
  if (ranOut()) return cost;
  const entry = entryOf(key);
  store<u64>(entry, key);
  store<i32>(entry, cost, 8);
  store<u32>(entry, guess, 12);
  return cost;
}

function after(attempts: i32): i32 {
  return attempts >= ENDLESS ? attempts : attempts - 1;
}

function isTrivial(size: i32, attempts: i32): bool {
  return size <= 2 || attempts <= 1;
}

const BEST = memory.data(8, 8);

/** A lower bound on a set's cost, from the best split that any one guess makes of it. */
function scannedFloor(set: usize, size: i32, attempts: i32): i32 {
  const key = keyOf(set, size, attempts, EXACT);
  if (load<u64>(entryOf(key)) === key) return load<i32>(entryOf(key), 8);
  const mark = top;
  beginScan(set, size, FLOOR, after(attempts));
  beginList(BEST, 1, UNLIMITED);
  scanInsiders();
  scanOutsiders();
  release(mark);
  return remember(key, size + ratingAt(BEST, 0), NO_GUESS);
}

/** The cost of starting with `guess` if that is under `bound`, and otherwise some lower bound that is not. */
export function costAfter(set: usize, size: i32, guess: u32, attempts: i32, bound: i32): i32 {
  const mark = top;
  const sorted = reserve(size << 2);
  const sizes = reserve(ANSWER_SLOTS << 2);
  // For each part that needs a search, largest first: where it starts, its size, and its lower bound.
  const parts = reserve(ANSWER_SLOTS * 12);
  partition(set, size, guess, sorted, sizes);
  const left = after(attempts);
  let cost = size;
  let open = 0;
  for (let answer = 0, start = sorted; answer < winning; start += intAt(sizes, answer++) << 2) {
    const partSize = intAt(sizes, answer);
    if (partSize === 0) continue;
    const floor = floorCost(partSize, left, wrongAnswers());
    cost += floor;
    if (isTrivial(partSize, left)) continue;
    let part = parts + 12 * open++;
    for (; part > parts && intAt(part - 12, 1) < partSize; part -= 12) memory.copy(part, part - 12, 12);
    setInt(part, 0, i32(start));
    setInt(part, 1, partSize);
    setInt(part, 2, floor);
  }
  const end = parts + 12 * open;
  for (let part = parts; laterWidth === EXACT && part < end && cost < bound && bound < UNLIMITED; part += 12) {
    const floor = scannedFloor(intAt(part, 0), intAt(part, 1), left);
    cost += floor - intAt(part, 2);
    setInt(part, 2, floor);
  }
  for (let part = parts; part < end && cost < bound; part += 12) {
    cost -= intAt(part, 2);
    cost += search(intAt(part, 0), intAt(part, 1), left, bound < UNLIMITED ? bound - cost : bound, laterWidth);
  }
  release(mark);
  return cost;
}

/** Restores a binary min-heap of list entries below `parent`. */
function siftDown(heap: usize, count: i32, parent: i32): void {
  const entry = load<i64>(heap + (parent << 3));
  let at = parent;
  for (let child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count && load<i64>(heap + (child << 3), 8) < load<i64>(heap + (child << 3))) child++;
    if (load<i64>(heap + (child << 3)) >= entry) break;
    store<i64>(heap + (at << 3), load<i64>(heap + (child << 3)));
  }
  store<i64>(heap + (at << 3), entry);
}

/** Lists, on the stack, the `width` likeliest guesses; or with EXACT, all whose lower bound is under `bound`. */
function listGuesses(set: usize, size: i32, attempts: i32, bound: i32, width: i32, outsiders: bool): usize {
  const list = reserve((width === EXACT ? (outsiders ? symbols ** pegs : size) : width) << 3);
  const mark = top;
  beginScan(set, size, width === EXACT ? FLOOR : ESTIMATE, after(attempts));
  beginList(list, width, width === EXACT ? bound - size : UNLIMITED);
  if (width !== EXACT || !outsiders) scanInsiders();
  if (outsiders) scanOutsiders();
  release(mark);
  return list;
}

/** The cost of the cheapest strategy found if that is under `bound`, and otherwise some lower bound that is not. */
export function search(set: usize, size: i32, attempts: i32, bound: i32, width: i32): i32 {
  chosen = codeAt(set, 0);
  if (isTrivial(size, attempts)) return floorCost(size, attempts, 1);
  if (ranOut()) return bound;
  const key = keyOf(set, size, attempts, width);
  const entry = entryOf(key);
  let floor = 2 * size - 1;
  if (load<u64>(entry) === key) {
    floor = load<i32>(entry, 8);
    chosen = load<u32>(entry, 12);
    if (chosen !== NO_GUESS || floor >= bound) return floor;
  }

  const mark = top;
  let best = bound;
  let bestGuess = NO_GUESS;
  let group: usize = 0;
  // An exact search tries the codes of the set first: the bound they give often spares it listing any other guess.
  for (let outsiders = i32(width !== EXACT); outsiders < 2 && best > floor; outsiders++) {
    const list = listGuesses(set, size, attempts, best, width, outsiders === 1);
    let count = listed;
    for (let parent = (count >> 1) - 1; parent >= 0; parent--) siftDown(list, count, parent);
    if (!group && size >= SYMMETRY_PAYS && count > 1) group = findGroup(set, size);
    while (count > 0 && best > floor && (width !== EXACT || size + ratingAt(list, 0) < best)) {
      const guess = guessAt(list, 0);
      store<i64>(list, load<i64>(list + (--count << 3)));
      siftDown(list, count, 0);
      if (group && hasLowerEquivalent(guess, group)) continue;
      const cost = costAfter(set, size, guess, attempts, best);
      if (cost >= best) continue;
      best = cost;
      bestGuess = guess;
    }
  }
  release(mark);
  return remember(key, best, bestGuess);
}
