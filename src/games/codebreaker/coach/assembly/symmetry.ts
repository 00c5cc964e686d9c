// AssemblyScript. Finds relabellings that leave a set of codes as it is. Guesses that one of them maps to each other
// are equally good, so only the lowest is tried. They come from the set itself, so hints and any history are covered.
import { codeAt, fingerprint, intAt, pegs, scatter, setInt, symbolAt, symbols } from './board';
import { reserve } from './stack';

/** How many codes have each symbol at each position. */
const TALLY = memory.data(16 * 8 * 4, 16);
/** For each symbol: the nearest lower one that it can be swapped with, or NONE, or UNUSED. */
export const LOWER_TWIN = memory.data(16 * 4, 16);
/** For each position: the nearest earlier one that it can be swapped with, or NONE. */
export const EARLIER_TWIN = memory.data(8 * 4, 16);
export const NONE = -1;
/** In no code, like a lower symbol that does the same job. */
export const UNUSED = -2;

/** A relabelling is 8 source positions and then 16 new symbols, a byte each. */
const RELABELLING_BYTES = 24;
const TRIAL = memory.data(RELABELLING_BYTES, 16);
/** Beyond this, trying every order of the pegs costs more than it saves. */
const MOST_PEGS_TO_PERMUTE = 6;

let set: usize = 0;
let size = 0;
let original: u64 = 0;

function tally(position: i32, symbol: i32): i32 {
  return intAt(TALLY, (position << 4) + symbol);
}

function resetTrial(): void {
  for (let index = 0; index < RELABELLING_BYTES; index++) store<u8>(TRIAL + index, index < 8 ? index : index - 8);
}

function swapBytes(one: usize, other: usize): void {
  const held = load<u8>(one);
  store<u8>(one, load<u8>(other));
  store<u8>(other, held);
}

function relabelled(code: u32, relabelling: usize): u32 {
  let result: u32 = 0;
  for (let position = 0; position < pegs; position++) {
    result = (result << 4) | load<u8>(relabelling + 8 + symbolAt(code, load<u8>(relabelling + position)));
  }
  return result;
}

function trialKeepsSet(): bool {
  let sum: u64 = 0;
  for (let index = 0; index < size; index++) sum += scatter(relabelled(codeAt(set, index), TRIAL));
  return sum === original;
}

/** Whether `from`, moved as the trial moves the pegs, is spread over the positions just as `to` is. */
function spreadAlike(from: i32, to: i32): bool {
  for (let position = 0; position < pegs; position++) {
    if (tally(load<u8>(TRIAL + position), from) !== tally(position, to)) return false;
  }
  return true;
}

function swapKeepsSet(one: usize, other: usize): bool {
  swapBytes(one, other);
  const keeps = trialKeepsSet();
  swapBytes(one, other);
  return keeps;
}

function isAbsent(symbol: i32): bool {
  for (let position = 0; position < pegs; position++) if (tally(position, symbol)) return false;
  return true;
}

function filledAlike(one: i32, other: i32): bool {
  for (let symbol = 0; symbol < symbols; symbol++) if (tally(one, symbol) !== tally(other, symbol)) return false;
  return true;
}

/** Fills LOWER_TWIN and EARLIER_TWIN. */
export function findTwins(codes: usize, count: i32): void {
  set = codes;
  size = count;
  original = fingerprint(set, size);
  resetTrial();
  for (let offset = 0; offset < pegs << 6; offset += 16) v128.store(TALLY + offset, i32x4.splat(0));
  for (let index = 0; index < size; index++) {
    for (let position = 0; position < pegs; position++) {
      const slot = (position << 4) + symbolAt(codeAt(set, index), position);
      setInt(TALLY, slot, intAt(TALLY, slot) + 1);
    }
  }
  for (let symbol = 0; symbol < symbols; symbol++) {
    const absent = isAbsent(symbol);
    let twin = symbol - 1;
    while (twin >= 0 && !(spreadAlike(twin, symbol) && (absent || swapKeepsSet(TRIAL + 8 + twin, TRIAL + 8 + symbol))))
      twin--;
    setInt(LOWER_TWIN, symbol, absent && twin >= 0 ? UNUSED : twin);
  }
  for (let position = 0; position < pegs; position++) {
    let twin = position - 1;
    while (twin >= 0 && !(filledAlike(twin, position) && swapKeepsSet(TRIAL + twin, TRIAL + position))) twin--;
    setInt(EARLIER_TWIN, position, twin);
  }
}

/** Matches each symbol with the first free one that is spread alike under the trial's order of pegs. */
function matchSymbols(): bool {
  let taken = 0;
  for (let from = 0; from < symbols; from++) {
    let to = 0;
    while (to < symbols && ((taken >> to) & 1 || !spreadAlike(from, to))) to++;
    if (to === symbols) return false;
    taken |= 1 << to;
    store<u8>(TRIAL + 8 + from, to);
  }
  return true;
}

// A group is a count, a copy of LOWER_TWIN, and that many relabellings.
const GROUP_HEADER = 4 + 16 * 4;
const MOST_RELABELLINGS = 48;

function permuteFrom(position: i32, group: usize): void {
  const count = load<i32>(group);
  if (position === pegs && count < MOST_RELABELLINGS && matchSymbols() && trialKeepsSet()) {
    memory.copy(group + GROUP_HEADER + count * RELABELLING_BYTES, TRIAL, RELABELLING_BYTES);
    store<i32>(group, count + 1);
  }
  for (let other = position; other < pegs; other++) {
    swapBytes(TRIAL + position, TRIAL + other);
    permuteFrom(position + 1, group);
    swapBytes(TRIAL + position, TRIAL + other);
  }
}

/** Finds, on the stack, the relabellings that move pegs and symbols together, such as 1122 to 2211 and back. */
export function findGroup(codes: usize, count: i32): usize {
  findTwins(codes, count);
  const group = reserve(GROUP_HEADER + MOST_RELABELLINGS * RELABELLING_BYTES);
  store<i32>(group, 0);
  memory.copy(group + 4, LOWER_TWIN, 16 * 4);
  if (pegs <= MOST_PEGS_TO_PERMUTE) permuteFrom(0, group);
  return group;
}

const RENAMED = memory.data(16, 16);

/** The lowest guess that swapping twin symbols can make of this one. */
function lowestByTwins(guess: u32, twins: usize): u32 {
  v128.store(RENAMED, i8x16.splat(-1));
  let taken = 0;
  let result: u32 = 0;
  for (let position = 0; position < pegs; position++) {
    const symbol = symbolAt(guess, position);
    if (load<i8>(RENAMED + symbol) < 0) {
      let lowest = NONE;
      for (let twin = symbol; twin >= 0; twin = intAt(twins, twin)) if (!((taken >> twin) & 1)) lowest = twin;
      for (let twin = symbol + 1, last = symbol; lowest === NONE && twin < symbols; twin++) {
        if (intAt(twins, twin) !== last) continue;
        last = twin;
        if (!((taken >> twin) & 1)) lowest = twin;
      }
      taken |= 1 << lowest;
      store<u8>(RENAMED + symbol, lowest);
    }
    result = (result << 4) | load<u8>(RENAMED + symbol);
  }
  return result;
}

/** Whether some lower guess is sure to be as good as this one. */
export function hasLowerEquivalent(guess: u32, group: usize): bool {
  for (let index = 0; index < load<i32>(group); index++) {
    if (lowestByTwins(relabelled(guess, group + GROUP_HEADER + index * RELABELLING_BYTES), group + 4) < guess)
      return true;
  }
  return false;
}
