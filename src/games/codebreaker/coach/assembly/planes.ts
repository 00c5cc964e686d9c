// AssemblyScript. A set of codes turned on its side: a plane has one byte for each code, sixteen to a vector.
//
// An answer is a sum over the guess's pegs. Putting symbol s at position p, as the guess's (k + 1)th s, adds `pegs` if
// the code has s at p, and 1 if the code has more than k of s. So guesses that share a beginning share a partial sum,
// and one more guess costs two additions for sixteen codes.
import { pegs, symbolAt, symbols } from './board';
import { reserve } from './stack';

/** The bytes in a plane. */
export let stride = 0;
let placed: usize = 0;
let held: usize = 0;
let sums: usize = 0;

/** How often the guess being built has used each symbol so far. */
export const USES = memory.data(16, 16);

export function placedPlane(position: i32, symbol: i32): usize {
  return placed + (position * symbols + symbol) * stride;
}

/** What the next use of `symbol` adds. */
export function heldPlane(symbol: i32): usize {
  return held + (symbol * pegs + i32(load<u8>(USES + symbol))) * stride;
}

/** The partial sum over the pegs before `position`. At `pegs`, it is the answers. */
export function sumPlane(position: i32): usize {
  return sums + position * stride;
}

/** Builds the planes on the stack. The caller releases them. */
export function loadPlanes(set: usize, size: i32): void {
  stride = (size + 15) & ~15;
  placed = reserve(pegs * symbols * stride);
  held = reserve(pegs * symbols * stride);
  sums = reserve((pegs + 1) * stride);
  clearUses();
  for (let offset = 0; offset < stride; offset += 16) {
    // The sum planes are not yet in use, and hold each position's symbols for now.
    for (let position = 0; position < pegs; position++) {
      v128.store(sumPlane(position + 1) + offset, symbolsOfSixteen(set + (offset << 2), position, size - offset));
    }
    v128.store(sums + offset, i8x16.splat(0));
    for (let symbol = 0; symbol < symbols; symbol++) {
      let count = i8x16.splat(0);
      for (let position = 0; position < pegs; position++) {
        const here = i8x16.eq(v128.load(sumPlane(position + 1) + offset), i8x16.splat(i8(symbol)));
        v128.store(placedPlane(position, symbol) + offset, v128.and(here, i8x16.splat(i8(pegs))));
        count = i8x16.sub(count, here);
      }
      for (let uses = 0; uses < pegs; uses++) {
        v128.store(heldPlane(symbol) + uses * stride + offset, i8x16.abs(i8x16.gt_s(count, i8x16.splat(i8(uses)))));
      }
    }
  }
}

/** Lanes past the end of the set get a symbol that no guess has, and so the answer 0. */
function symbolsOfSixteen(codes: usize, position: i32, available: i32): v128 {
  const shift = (pegs - 1 - position) << 2;
  const low = i16x8.narrow_i32x4_u(digits(codes, shift), digits(codes + 16, shift));
  const high = i16x8.narrow_i32x4_u(digits(codes + 32, shift), digits(codes + 48, shift));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.or(i8x16.narrow_i16x8_u(low, high), i8x16.ge_s(lanes, i8x16.splat(i8(min(available, 16)))));
}

function digits(codes: usize, shift: i32): v128 {
  return v128.and(i32x4.shr_u(v128.load(codes), shift), i32x4.splat(15));
}

/** Adds a peg to the guess being built, and fills the next sum plane. */
export function pushPeg(position: i32, symbol: i32): void {
  const before = sumPlane(position);
  const place = placedPlane(position, symbol);
  const hold = heldPlane(symbol);
  const length = stride;
  for (let offset = 0; offset < length; offset += 16) {
    const added = i8x16.add(v128.load(place + offset), v128.load(hold + offset));
    v128.store(before + length + offset, i8x16.add(v128.load(before + offset), added));
  }
  store<u8>(USES + symbol, load<u8>(USES + symbol) + 1);
}

export function popPeg(symbol: i32): void {
  store<u8>(USES + symbol, load<u8>(USES + symbol) - 1);
}

export function clearUses(): void {
  v128.store(USES, i8x16.splat(0));
}

/** Fills the last sum plane with the answers to a whole guess. */
export function pushGuess(guess: u32): void {
  for (let position = 0; position < pegs; position++) pushPeg(position, symbolAt(guess, position));
  clearUses();
}
