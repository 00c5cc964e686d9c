// AssemblyScript. Most of a search is small sets against every guess, where counting parts one score at a time is the
// bottleneck. The sieve turns the work round: its sixteen lanes are sixteen endings (the last two pegs) of one guess.
// Each code's place in its part is the number of earlier codes with the same answer, which needs no histogram.
// The rating that comes out is rounded down, so a guess that fails here would fail the exact rating too.
import { codeAt, intAt, pegs, symbolAt, symbols } from './board';
import { sumPlane, USES } from './planes';
import { LOWER_TWIN, UNUSED } from './symmetry';

/** Beyond this, comparing every pair of codes is slower than a histogram. */
export const SIEVED_SET = 96;

// For each code, three tables by symbol: its count in the code, and what it scores in each of the last two places.
const CODE_TABLES = memory.data(SIEVED_SET * 48, 16);
// The same, once the guess's beginning has used up its share: the next-to-last peg, the last, and the last if repeated.
const PEG_TABLES = memory.data(SIEVED_SET * 48, 16);
const ANSWERS = memory.data(SIEVED_SET * 16, 16);
/** The endings, in order: the next-to-last symbol of each, and the last. */
export const NEXT_TO_LAST = memory.data(256, 16);
export const LAST = memory.data(256, 16);
const STEPS = memory.data(16, 16);

export let endings = 0;
let size = 0;
let passMark = 0;

/** Call after `findTwins`. */
export function beginSieve(set: usize, count: i32): void {
  size = count;
  for (let index = 0; index < size; index++) {
    const code = codeAt(set, index);
    const tables = CODE_TABLES + index * 48;
    let counts = i8x16.splat(0);
    for (let position = 0; position < pegs; position++) counts = i8x16.sub(counts, laneOf(symbolAt(code, position)));
    v128.store(tables, counts);
    v128.store(tables, v128.and(laneOf((code >> 4) & 15), i8x16.splat(i8(pegs))), 16);
    v128.store(tables, v128.and(laneOf(code & 15), i8x16.splat(i8(pegs))), 32);
  }
  endings = 0;
  for (let first = 0; first < symbols; first++) {
    for (let second = 0; second < symbols; second++) {
      if (intAt(LOWER_TWIN, first) === UNUSED || intAt(LOWER_TWIN, second) === UNUSED) continue;
      store<u8>(NEXT_TO_LAST + endings, first);
      store<u8>(LAST + endings++, second);
    }
  }
}

function laneOf(symbol: i32): v128 {
  return i8x16.eq(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(i8(symbol)));
}

/** Lets through the guesses whose `steps` may sum to `allowance` or less. Both are scaled down to fit a byte. */
export function setMesh(steps: usize, allowance: i32): void {
  const scale = max(allowance, 0) / 254 + 1;
  passMark = max(allowance, 0) / scale;
  for (let place = 0; place < 16; place++)
    store<u8>(STEPS + place, min(255, intAt(steps, min(place, size - 1)) / scale));
}

/** Call when all pegs but the last two have been pushed. */
export function beginEndings(): void {
  const uses = v128.load(USES);
  const one = i8x16.splat(1);
  const beginning = sumPlane(pegs - 2);
  for (let index = 0, count = size; index < count; index++) {
    const from = CODE_TABLES + index * 48;
    const to = PEG_TABLES + index * 48;
    const left = i8x16.sub_sat_u(v128.load(from), uses);
    const once = i8x16.min_u(left, one);
    v128.store(to, i8x16.add(i8x16.add(v128.load(from, 16), once), v128.load8_splat(beginning + index)));
    v128.store(to, i8x16.add(v128.load(from, 32), once), 16);
    v128.store(to, i8x16.eq(left, one), 32);
  }
}

/** The answers of one code to sixteen endings. Past the end of the set, they match no other. */
function answersOf(index: i32, first: v128, second: v128, repeated: v128): v128 {
  if (index >= size) return i8x16.splat(i8(128 + index));
  const tables = PEG_TABLES + index * 48;
  const sum = i8x16.add(i8x16.swizzle(v128.load(tables), first), i8x16.swizzle(v128.load(tables, 16), second));
  return i8x16.add(sum, i8x16.swizzle(v128.load(tables, 32), repeated));
}

function stepAt(steps: v128, place: v128): v128 {
  return i8x16.swizzle(steps, i8x16.min_u(place, i8x16.splat(15)));
}

/** A bit for each of the sixteen endings from `start` that gets through. */
export function sieve(start: i32): i32 {
  const first = v128.load(NEXT_TO_LAST + start);
  const second = v128.load(LAST + start);
  const repeated = v128.or(second, i8x16.ne(first, second));
  const steps = v128.load(STEPS);
  const mark = i8x16.splat(i8(passMark));
  let rating = i8x16.splat(0);
  let passing = (1 << min(16, endings - start)) - 1;
  // Four codes at a time, so that each earlier answer is loaded once for four comparisons.
  for (let index = 0, count = size; index < count && passing; index += 4) {
    const a = answersOf(index, first, second, repeated);
    const b = answersOf(index + 1, first, second, repeated);
    const c = answersOf(index + 2, first, second, repeated);
    const d = answersOf(index + 3, first, second, repeated);
    let placeA = i8x16.splat(0);
    let placeB = i8x16.neg(i8x16.eq(b, a));
    let placeC = i8x16.neg(i8x16.add(i8x16.eq(c, a), i8x16.eq(c, b)));
    let placeD = i8x16.neg(i8x16.add(i8x16.add(i8x16.eq(d, a), i8x16.eq(d, b)), i8x16.eq(d, c)));
    const here = ANSWERS + (index << 4);
    for (let earlier = ANSWERS; earlier < here; earlier += 16) {
      const answers = v128.load(earlier);
      placeA = i8x16.sub(placeA, i8x16.eq(a, answers));
      placeB = i8x16.sub(placeB, i8x16.eq(b, answers));
      placeC = i8x16.sub(placeC, i8x16.eq(c, answers));
      placeD = i8x16.sub(placeD, i8x16.eq(d, answers));
    }
    v128.store(here, a);
    v128.store(here, b, 16);
    v128.store(here, c, 32);
    v128.store(here, d, 48);
    rating = i8x16.add_sat_u(rating, i8x16.add_sat_u(stepAt(steps, placeA), stepAt(steps, placeB)));
    rating = i8x16.add_sat_u(rating, i8x16.add_sat_u(stepAt(steps, placeC), stepAt(steps, placeD)));
    passing &= i8x16.bitmask(i8x16.le_u(rating, mark));
  }
  return passing;
}
