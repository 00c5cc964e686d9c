// AssemblyScript. A code is a u32 of one hex digit a peg, symbols from 0, the first peg highest.
// An answer is one byte: exact × pegs + (exact + near), which is different for every pair that can occur.

export let pegs = 0;
export let symbols = 0;
/** The answer to a right guess, which is also the highest. */
export let winning = 0;

/** One more than the highest answer on eight pegs, rounded up to whole vectors. */
export const ANSWER_SLOTS = 80;

export function setSize(pegCount: i32, symbolCount: i32): void {
  pegs = pegCount;
  symbols = symbolCount;
  winning = pegs * pegs + pegs;
}

export function symbolAt(code: u32, position: i32): i32 {
  return (code >> ((pegs - 1 - position) << 2)) & 15;
}

export function codeAt(set: usize, index: i32): u32 {
  return load<u32>(set + (index << 2));
}

export function intAt(table: usize, index: i32): i32 {
  return load<i32>(table + (index << 2));
}

export function setInt(table: usize, index: i32, value: i32): void {
  store<i32>(table + (index << 2), value);
}

/** SplitMix64's finaliser. A set's fingerprint is the sum of these over its codes, so order does not matter. */
export function scatter(value: u64): u64 {
  let mixed = (value + 1) * u64Of(0x9e3779b9, 0x7f4a7c15);
  mixed = (mixed ^ (mixed >> 30)) * u64Of(0xbf58476d, 0x1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * u64Of(0x94d049bb, 0x133111eb);
  return mixed ^ (mixed >> 31);
}

function u64Of(high: u32, low: u32): u64 {
  return (u64(high) << 32) | u64(low);
}

export function fingerprint(set: usize, size: i32): u64 {
  let sum: u64 = 0;
  for (let index = 0; index < size; index++) sum += scatter(codeAt(set, index));
  return sum;
}
