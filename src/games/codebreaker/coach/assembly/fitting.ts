// AssemblyScript. Finds the codes that fit a history. Scoring is symmetric, so the guesses made are loaded as the set,
// and every code is tried against sixteen rows at once.
import { codeAt, intAt, pegs, scatter, setInt, symbols } from './board';
import { heldPlane, loadPlanes, placedPlane, popPeg, pushPeg, stride, sumPlane } from './planes';
import { release, reserve, top } from './stack';

let wanted: usize = 0;
let allowed: usize = 0;
let found: usize = 0;
let room = 0;
let total = 0;
/** A code is kept if its hash is at most this. Halving it thins the sample evenly. */
let threshold: u64 = 0;
/** How many codes `findFitting` wrote. */
export let kept = 0;

function keep(code: u32): void {
  total++;
  const hash = scatter(code);
  while (hash <= threshold && kept === room) {
    threshold >>= 1;
    kept = 0;
    for (let index = 0; index < room; index++) {
      if (scatter(codeAt(found, index)) <= threshold) setInt(found, kept++, codeAt(found, index));
    }
  }
  if (hash <= threshold) setInt(found, kept++, code);
}

/** Whether this peg leaves every row's answer within reach: no higher than wanted, and no further than the rest can add. */
function staysPossible(position: i32, symbol: i32): bool {
  const reach = i8x16.splat(i8((pegs - 1 - position) * (pegs + 1)));
  for (let offset = 0; offset < stride; offset += 16) {
    const added = i8x16.add(v128.load(placedPlane(position, symbol) + offset), v128.load(heldPlane(symbol) + offset));
    const sum = i8x16.add(v128.load(sumPlane(position) + offset), added);
    if (v128.any_true(i8x16.gt_u(i8x16.sub(v128.load(wanted + offset), sum), reach))) return false;
  }
  return true;
}

function extend(position: i32, prefix: u32): void {
  const choices = intAt(allowed, position);
  for (let symbol = 0; symbol < symbols; symbol++) {
    if (!((choices >> symbol) & 1) || !staysPossible(position, symbol)) continue;
    const code = (prefix << 4) | symbol;
    if (position === pegs - 1) keep(code);
    else {
      pushPeg(position, symbol);
      extend(position + 1, code);
      popPeg(symbol);
    }
  }
}

/**
 * Counts the codes that give each of `guesses` its answer and have, at each position, a symbol of that position's bit
 * mask. Writes them in order to `codes`: all of them, or an even sample if there are more than `capacity`.
 */
export function findFitting(guesses: usize, answers: usize, rows: i32, masks: usize, codes: usize, capacity: i32): i32 {
  const mark = top;
  loadPlanes(guesses, rows);
  wanted = reserve(stride);
  for (let row = 0; row < stride; row++) store<u8>(wanted + row, row < rows ? intAt(answers, row) : 0);
  allowed = masks;
  found = codes;
  room = capacity;
  total = 0;
  kept = 0;
  threshold = u64.MAX_VALUE;
  extend(0, 0);
  release(mark);
  return total;
}
