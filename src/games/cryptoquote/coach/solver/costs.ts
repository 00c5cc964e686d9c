// What the language model charges for a word in its context, and for a spelling.
import { COST_PER_BIT } from './contract.ts';
import { CLASSES, EDGE, MARK, type Model, SYMBOLS } from './format.ts';

export const bits = (count: number) => Math.round(count * COST_PER_BIT);

/** A word that the text has already used. */
export const REPEAT_COST = bits(7);
/** One particular slip in copying a word. */
export const SLIP_COST = bits(20);
const AVERAGE_LETTER_COST = bits(4);
const SHARE_TOLD = 0.4;

/** The cost that one or the other happens: the sum of their probabilities. */
export function either({ savings }: Model, one: number, other: number): number {
  const gap = Math.abs(one - other);
  return Math.min(one, other) - (gap < savings.length ? (savings[gap] ?? 0) : 0);
}

/** The place of a pair of ranks in the model, or -1. */
function findPair({ pairStarts, pairLasts }: Model, first: number, last: number): number {
  let low = pairStarts[first] ?? 0;
  let high = pairStarts[first + 1] ?? 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = (pairLasts[middle] ?? 0) - last;
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}

function findTriple(model: Model, first: number, second: number, last: number): number {
  const { tripleStarts, tripleFirsts, tripleLasts } = model;
  let low = tripleStarts[second] ?? 0;
  let high = tripleStarts[second + 1] ?? 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = (tripleFirsts[middle] ?? 0) - first || (tripleLasts[middle] ?? 0) - last;
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}

function withPair(model: Model, before: number, id: number, classCost: number): number {
  const rank = model.ranks[before] ?? 0;
  const byClass = (model.wordEscapes[rank] ?? 0) + classCost + (model.costsInClass[id] ?? 0);
  const pair = findPair(model, rank, model.ranks[id] ?? 0);
  return pair < 0 ? byClass : either(model, byClass, model.pairCosts[pair] ?? 0);
}

export function costAfterOne(model: Model, before: number, id: number): number {
  const { classes, classPairCosts } = model;
  return withPair(model, before, id, classPairCosts[(classes[before] ?? 0) * CLASSES + (classes[id] ?? 0)] ?? 0);
}

/** Word triples, interpolated with word pairs, interpolated with triples of word classes. */
export function costAfterTwo(model: Model, first: number, second: number, id: number): number {
  if (second === MARK.stop) return costAfterOne(model, second, id);
  const { classes, ranks } = model;
  const classPair = (classes[second] ?? 0) * CLASSES + (classes[id] ?? 0);
  const byTwo = model.classTripleCosts[(classes[first] ?? 0) * CLASSES * CLASSES + classPair] ?? 0;
  const byOne = model.classPairCosts[classPair] ?? 0;
  // A word pair knows nothing of the word before it, so part of what that word's class tells is applied to it too.
  const told = Math.round((byTwo - byOne) * SHARE_TOLD);
  const shorter = withPair(model, second, id, byTwo - told) + told;
  const context = findPair(model, ranks[first] ?? 0, ranks[second] ?? 0);
  const left = context < 0 ? 0 : (model.pairEscapes[context] ?? 0);
  if (left === 0) return shorter;
  const triple = findTriple(model, ranks[first] ?? 0, ranks[second] ?? 0, ranks[id] ?? 0);
  return triple < 0 ? left + shorter : either(model, left + shorter, model.tripleCosts[triple] ?? 0);
}

const CONTEXTS = SYMBOLS ** 3;
const WORD_START = (EDGE * SYMBOLS + EDGE) * SYMBOLS + EDGE;

/** In place of a letter that is not yet decided. */
export const BLANK = 31;

/** The cost of a word letter by letter. A blank, and each letter that it hides the context of, costs the average. */
export function spellingCost({ letterCosts }: Model, codes: Uint8Array, length = codes.length): number {
  let context = WORD_START;
  let hidden = 0;
  let cost = 0;
  for (let at = 0; at <= length; at++) {
    const code = at < length ? (codes[at] ?? 0) : EDGE;
    if (code === BLANK) hidden = 4;
    const index = context * SYMBOLS + (code === BLANK ? 0 : code);
    cost += hidden-- > 0 ? AVERAGE_LETTER_COST : (letterCosts[index] ?? 0);
    context = index % CONTEXTS;
  }
  return cost;
}
