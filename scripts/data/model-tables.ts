// The model's dense tables: runs of word classes, and runs of letters.
import { COST_PER_BIT } from '../../src/games/cryptoquote/coach/solver/contract.ts';
import { CLASSES, codesOf, EDGE, SYMBOLS } from '../../src/games/cryptoquote/coach/solver/format.ts';

/** Costs in coarser steps compress better, and tell as much. */
export function costOf(probability: number, step = 1): number {
  return Math.max(0, Math.min(252, step * Math.round((-Math.log2(probability) * COST_PER_BIT) / step)));
}

export function costsOf(probabilities: Float64Array, step = 1): Uint8Array {
  const costs = new Uint8Array(probabilities.length);
  for (let at = 0; at < costs.length; at++) costs[at] = costOf(probabilities[at] ?? 0, step);
  return costs;
}

/**
 * From counts of the longest runs, the chance of a symbol after each shorter context too, shortest first, with
 * Witten-Bell smoothing. `doubt` scales the share that is left to the shorter context.
 */
function smoothed(counts: Float64Array, symbols: number, doubt: number): Float64Array[] {
  const size = counts.length / symbols;
  const shorterCounts = new Float64Array(size);
  for (let at = 0; at < counts.length; at++)
    shorterCounts[at % size] = (shorterCounts[at % size] ?? 0) + (counts[at] ?? 0);
  const tables = size === 1 ? [] : smoothed(shorterCounts, symbols, doubt);
  const shorter = tables.at(-1);
  const chances = new Float64Array(counts.length);
  for (let start = 0; start < counts.length; start += symbols) {
    const row = counts.subarray(start, start + symbols);
    const spare = doubt * row.reduce((kinds, count) => kinds + Math.min(1, count), 1);
    const total = row.reduce((sum, count) => sum + count, spare);
    for (let at = start; at < start + symbols; at++) {
      chances[at] = ((counts[at] ?? 0) + spare * (shorter?.[at % size] ?? 1 / symbols)) / total;
    }
  }
  return [...tables, chances];
}

export interface ClassChances {
  afterOne: Float64Array;
  afterTwo: Float64Array;
}

/** `counts` is by three classes in a row. */
export function classChances(counts: Float64Array): ClassChances {
  const [alone = counts, afterOne = counts, afterTwo = counts] = smoothed(counts, CLASSES, 4);
  // A word has one class but may have several uses, so no class is ever ruled out.
  const loose = 0.03;
  const loosened = (chances: Float64Array) =>
    chances.map((chance, at) => (1 - loose) * chance + loose * (alone[at % CLASSES] ?? 0));
  return { afterOne: loosened(afterOne), afterTwo: loosened(afterTwo) };
}

/** Each word counts once, since an unknown word is more like a rare word than a common one. */
export function letterCosts(words: string[]): Uint8Array {
  const counts = new Float64Array(SYMBOLS ** 4);
  for (const word of words) {
    let run = counts.length - 1;
    for (const code of [...codesOf(word), EDGE]) {
      run = (run * SYMBOLS + code) % counts.length;
      counts[run] = (counts[run] ?? 0) + 1;
    }
  }
  const ceiling = 14 * COST_PER_BIT;
  return costsOf(smoothed(counts, SYMBOLS, 4).at(-1) ?? counts, 6).map((cost) => Math.min(cost, ceiling));
}

export function savings(): Uint8Array {
  return Uint8Array.from({ length: 5 * COST_PER_BIT }, (_, gap) =>
    Math.round(COST_PER_BIT * Math.log2(1 + 2 ** (-gap / COST_PER_BIT))),
  );
}
