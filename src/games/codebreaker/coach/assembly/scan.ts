// AssemblyScript. Rates guesses against one set, and lists the best.

import { ANSWER_SLOTS, codeAt, intAt, pegs, setInt, symbolAt, symbols, winning } from './board';
import { fillCosts, KNUTH, wrongAnswers } from './measures';
import { loadPlanes, popPeg, pushGuess, pushPeg, sumPlane, USES } from './planes';
import { beginEndings, beginSieve, endings, LAST, NEXT_TO_LAST, SIEVED_SET, setMesh, sieve } from './sieve';
import { reserve } from './stack';
import { EARLIER_TWIN, findGroup, findTwins, hasLowerEquivalent, LOWER_TWIN, UNUSED } from './symmetry';

export const UNLIMITED = i32.MAX_VALUE >> 1;

let set: usize = 0;
let size = 0;
let measure = 0;
let costs: usize = 0;
/** `costs`, as the step from each size to the next. */
let steps: usize = 0;
let single = 0;

/** The list: i64s with the rating in the high half and the guess in the low. */
let list: usize = 0;
/** How many to keep, in order of rating and then of arrival. 0 keeps all that are under the limit, unsorted. */
let keep = 0;
export let listed = 0;
/** A guess must rate under this to be listed. */
let limit = 0;
/** The lowest rating possible for a guess that cannot be the code. */
let outsiderFloor = 0;

/** The scores worked out so far, roughly, which is how effort is counted. */
export let work: i64 = 0;

const BINS = memory.data(ANSWER_SLOTS * 4, 16);
const SMALL_SET = 48;

/** Prepares, on the stack, to rate guesses against a set. `attempts` is how many follow the guess rated. */
export function beginScan(codes: usize, count: i32, by: i32, attempts: i32): void {
  set = codes;
  size = count;
  measure = by;
  loadPlanes(set, size);
  costs = reserve((size + 2) << 2);
  steps = reserve(SMALL_SET << 2);
  single = fillCosts(costs, measure, size, attempts);
  for (let part = 0; part < min(size, SMALL_SET); part++)
    setInt(steps, part, intAt(costs, part + 1) - intAt(costs, part));
  outsiderFloor = evenSplit(size);
}

/** The rating of the most even split of `count` codes that a wrong guess could make. */
function evenSplit(count: i32): i32 {
  const parts = wrongAnswers();
  const each = count / parts;
  const larger = count % parts;
  if (measure === KNUTH) return each + i32(larger > 0);
  return count * single + (parts - larger) * intAt(costs, each) + (larger ? larger * intAt(costs, each + 1) : 0);
}

function clearBins(bytes: i32): void {
  for (let offset = 0; offset <= bytes; offset += 16) v128.store(BINS + offset, i8x16.splat(0));
}

/** Counts in bytes and rates as it goes. Gives up, with some rating over `enough`, as soon as it passes that. */
function rateSmall(answers: usize, enough: i32): i32 {
  clearBins(winning);
  const end = answers + size;
  const stepTable = steps;
  const largest = measure === KNUTH;
  let rating = 0;
  for (let at = answers; at < end && rating <= enough; at++) {
    const bin = BINS + load<u8>(at);
    const before: i32 = load<u8>(bin);
    store<u8>(bin, before + 1);
    rating = largest ? max(rating, before + 1) : rating + intAt(stepTable, before);
  }
  return rating;
}

function bump(answer: usize): void {
  store<i32>(BINS + (answer << 2), load<i32>(BINS + (answer << 2)) + 1);
}

function rateLarge(answers: usize): i32 {
  clearBins(winning << 2);
  let at = answers;
  for (const end = answers + (size & ~3); at < end; at += 4) {
    bump(load<u8>(at));
    bump(load<u8>(at, 1));
    bump(load<u8>(at, 2));
    bump(load<u8>(at, 3));
  }
  for (const end = answers + size; at < end; at++) bump(load<u8>(at));
  let rating = 0;
  const costTable = costs;
  const last = winning;
  if (measure === KNUTH) for (let answer = 0; answer < last; answer++) rating = max(rating, intAt(BINS, answer));
  else for (let answer = 0; answer < last; answer++) rating += intAt(costTable, intAt(BINS, answer));
  return rating;
}

/** How many codes give this answer to the guess just rated in full. */
function binOf(answer: i32): i32 {
  return size <= SMALL_SET ? i32(load<u8>(BINS + answer)) : intAt(BINS, answer);
}

function wasInSet(): bool {
  return binOf(winning) > 0;
}

function toldNothing(): bool {
  return binOf(load<u8>(sumPlane(pegs))) === size;
}

/** Rates the answers in the last sum plane, of which `unsolved` are not the winning one. */
function rateAnswers(unsolved: i32, below: i32): i32 {
  work += size + 16;
  const base = unsolved * single;
  return base + (size <= SMALL_SET ? rateSmall(sumPlane(pegs), below - 1 - base) : rateLarge(sumPlane(pegs)));
}

export function rate(guess: u32): i32 {
  pushGuess(guess);
  const rating = rateAnswers(size, UNLIMITED);
  return wasInSet() ? rating - single : rating;
}

export function ratingAt(entries: usize, index: i32): i32 {
  return load<i32>(entries + (index << 3), 4);
}

export function guessAt(entries: usize, index: i32): u32 {
  return load<u32>(entries + (index << 3));
}

export function beginList(entries: usize, most: i32, below: i32): void {
  list = entries;
  keep = most;
  limit = below;
  listed = 0;
}

function offer(guess: u32, rating: i32): void {
  let place = keep && listed === keep ? listed - 1 : listed++;
  for (; keep && place > 0 && ratingAt(list, place - 1) > rating; place--) {
    store<i64>(list + (place << 3), load<i64>(list + ((place - 1) << 3)));
  }
  store<i64>(list + (place << 3), (i64(rating) << 32) | i64(guess));
  if (listed === keep) limit = ratingAt(list, keep - 1);
}

/** Whether a guess may put `symbol` here without a twin of the symbol or the position giving a lower, equal guess. */
function isLowest(position: i32, symbol: i32, prefix: u32): bool {
  const lower = intAt(LOWER_TWIN, symbol);
  if (lower === UNUSED || (lower >= 0 && !load<u8>(USES + lower))) return false;
  const earlier = intAt(EARLIER_TWIN, position);
  return earlier < 0 || symbol >= i32((prefix >> ((position - 1 - earlier) << 2)) & 15);
}

function isLowestGuess(guess: u32): bool {
  let lowest = true;
  for (let position = 0, prefix: u32 = 0; lowest && position < pegs; position++) {
    const symbol = symbolAt(guess, position);
    lowest = isLowest(position, symbol, prefix);
    store<u8>(USES + symbol, 1);
    prefix = (prefix << 4) | symbol;
  }
  v128.store(USES, i8x16.splat(0));
  return lowest;
}

/** Lists guesses from the set itself. They go first, so that they win ties. */
export function scanInsiders(): void {
  const floor = evenSplit(size - 1);
  const skipTwins = size > 16 || keep > 1;
  if (skipTwins) findTwins(set, size);
  for (let index = 0; index < size && limit > floor; index++) {
    const guess = codeAt(set, index);
    if (skipTwins && !isLowestGuess(guess)) continue;
    pushGuess(guess);
    const rating = rateAnswers(size - 1, limit);
    if (rating < limit) offer(guess, rating);
  }
}

const OVERSIZE_STEPS = memory.data(16 * 4, 16);
let sieving = false;
/** The set's whole symmetry, when a rating costs more than a look at it. */
let group: usize = 0;
const GROUP_PAYS = 150;
/** The limit that the sieve was last set for. */
let meshLimit = 0;

function adjustMesh(): void {
  meshLimit = limit;
  if (measure === KNUTH) {
    for (let place = 0; place < 16; place++) setInt(OVERSIZE_STEPS, place, i32(place + 1 >= limit));
    setMesh(OVERSIZE_STEPS, 0);
  } else setMesh(steps, limit - 1 - size * single);
}

/** Tries every ending that gets through the sieve. */
function finish(prefix: u32): void {
  const position = pegs - 2;
  beginEndings();
  work += (size * endings) >> 2;
  for (let start = 0; start < endings && limit > outsiderFloor; start += 16) {
    if (meshLimit !== limit) adjustMesh();
    for (let passing = sieve(start); passing; passing &= passing - 1) {
      const first: i32 = load<u8>(NEXT_TO_LAST + start + ctz(passing));
      if (!isLowest(position, first, prefix)) continue;
      pushPeg(position, first);
      tryPeg(position + 1, load<u8>(LAST + start + ctz(passing)), (prefix << 4) | first);
      popPeg(first);
    }
  }
}

function tryPeg(position: i32, symbol: i32, prefix: u32): void {
  if (!isLowest(position, symbol, prefix)) return;
  const guess = (prefix << 4) | symbol;
  if (group && position === pegs - 1 && hasLowerEquivalent(guess, group)) return;
  pushPeg(position, symbol);
  if (position === pegs - 1) {
    const rating = rateAnswers(size, limit);
    if (rating < limit && !wasInSet() && !toldNothing()) offer(guess, rating);
  } else extend(position + 1, guess);
  popPeg(symbol);
}

function extend(position: i32, prefix: u32): void {
  if (sieving && position === pegs - 2) finish(prefix);
  else for (let symbol = 0; symbol < symbols && limit > outsiderFloor; symbol++) tryPeg(position, symbol, prefix);
}

/** Lists guesses that cannot be the code, lowest first. */
export function scanOutsiders(): void {
  if (limit <= outsiderFloor) return;
  group = size >= GROUP_PAYS ? findGroup(set, size) : 0;
  if (!group) findTwins(set, size);
  // The sieve tells no part of over sixteen from one of sixteen.
  sieving = size <= SIEVED_SET && (measure !== KNUTH || limit <= 16);
  meshLimit = -1;
  if (sieving) beginSieve(set, size);
  extend(0, 0);
}
