// Word triples and pairs, with interpolated Kneser-Ney smoothing over weighted counts, pruned to what tells most.
import { CLASSES, MARK, type Model } from '../../src/games/cryptoquote/coach/solver/format.ts';
import { WEIGHTS } from './model-corpus.ts';
import { type ClassChances, classChances, costOf } from './model-tables.ts';

/** Ranks from here up do not fit in 16 bits, and are in no pair. */
export const RANKS = 1 << 16;
const SOURCES = 8;

/** Runs of ranks, each packed into one number in base `RANKS`, in order. */
interface Counts {
  runs: Float64Array;
  weights: Float32Array;
  /** The part of each weight that smoothing leaves to the run itself. */
  kept: Float32Array;
}

const lastOf = (run: number) => run & (RANKS - 1);
const headOf = (run: number) => Math.floor(run / RANKS);
const DISCOUNTS = [0, 0.85, 1.3, 1.7];

/** Each of `events` is a run times `SOURCES`, plus its source. */
function count(events: Float64Array): Counts {
  events.sort();
  const runs = new Float64Array(events.length);
  const weights = new Float32Array(events.length);
  const kept = new Float32Array(events.length);
  let size = 0;
  for (let at = 0; at < events.length; ) {
    const run = Math.floor((events[at] ?? 0) / SOURCES);
    const start = at;
    let weight = 0;
    for (; at < events.length && (events[at] ?? 0) < (run + 1) * SOURCES; at++) {
      weight += WEIGHTS[(events[at] ?? 0) - run * SOURCES] ?? 0;
    }
    runs[size] = run;
    weights[size] = weight;
    kept[size++] = weight * (1 - (DISCOUNTS[Math.min(3, at - start)] ?? 0) / (at - start));
  }
  return { runs: runs.subarray(0, size), weights, kept };
}

/** Calls `visit` with each stretch of runs that differ only in the last word. */
function eachContext(
  { runs, weights }: Counts,
  visit: (head: number, start: number, end: number, total: number) => void,
) {
  for (let start = 0, end = 0; start < runs.length; start = end) {
    const head = headOf(runs[start] ?? 0);
    let total = 0;
    for (; end < runs.length && headOf(runs[end] ?? 0) === head; end++) total += weights[end] ?? 0;
    visit(head, start, end, total);
  }
}

/** Triples are ordered by their middle word. Pairs count once for each word and source that they follow. */
function countRuns(tokens: Int32Array, sources: Uint8Array): { triples: Counts; pairs: Counts } {
  const events = new Float64Array(tokens.length - 2);
  const rankAt = (place: number) => ((tokens[place] ?? 0) < RANKS ? (tokens[place] ?? 0) : MARK.unknown);
  for (let at = 0; at < events.length; at++) {
    events[at] = ((rankAt(at + 1) * RANKS + rankAt(at)) * RANKS + rankAt(at + 2)) * SOURCES + (sources[at + 2] ?? 0);
  }
  const triples = count(events);
  const pairEvents = new Float64Array(events.length);
  let size = 0;
  for (let at = 0; at < events.length; at++) {
    const event = events[at] ?? 0;
    const middle = Math.floor(event / (RANKS * RANKS * SOURCES));
    // No triple reaches back past a stop, so the pairs that start a sentence need their true counts.
    if (event === events[at - 1] && middle !== MARK.stop) continue;
    pairEvents[size++] = middle * RANKS * SOURCES + (event & (RANKS * SOURCES - 1));
  }
  return { triples, pairs: count(pairEvents.subarray(0, size)) };
}

function countClasses(tokens: Int32Array, sources: Uint8Array, classes: Uint8Array): Float64Array {
  const counts = new Float64Array(CLASSES ** 3);
  let run = 0;
  for (let at = 0; at < tokens.length; at++) {
    run = (run * CLASSES + (classes[tokens[at] ?? 0] ?? 0)) % counts.length;
    counts[run] = (counts[run] ?? 0) + (WEIGHTS[sources[at] ?? 0] ?? 0);
  }
  return counts;
}

export interface Training {
  tokens: Int32Array;
  sources: Uint8Array;
  /** By rank. */
  classes: Uint8Array;
  sharesInClass: Float64Array;
  /** By the rank of a word, the chances of the words that follow it on the web. */
  webPairs: Map<number, Map<number, number>>;
}

/** What follows one word: the chances of its own pairs, and the share left to the classes. */
interface Row {
  chances: Map<number, number>;
  left: number;
}

/** A run is kept if it saves this much, in weighted nats, over the text that it was seen in. */
const PAIR_WORTH = 0.16;
const TRIPLE_WORTH = 0.6;
/** The corpus is small and its subjects few, so it never has the whole say. */
const TRUST_IN_PAIRS = 0.8;
const TRUST_IN_TRIPLES = 0.8;
/** Added to the weight of every context, for what a larger corpus would have shown after it. */
const UNSEEN = 2;
const STEP = 4;

function pairRows(pairs: Counts, training: Training, byClass: (first: number, last: number) => number): Row[] {
  const rows = Array.from({ length: RANKS }, (): Row => ({ chances: new Map(), left: 1 }));
  eachContext(pairs, (first, start, end, total) => {
    const row = rows[first];
    if (!row || first === MARK.unknown) return;
    for (let at = start; at < end; at++) {
      const last = lastOf(pairs.runs[at] ?? 0);
      const chance = (TRUST_IN_PAIRS * (pairs.kept[at] ?? 0)) / (total + UNSEEN);
      const worth = (pairs.kept[at] ?? 0) * Math.log1p(chance / byClass(first, last));
      if (last === MARK.unknown || worth < PAIR_WORTH) continue;
      row.chances.set(last, chance);
      row.left -= chance;
    }
  });
  for (const [first, followers] of training.webPairs) {
    const row = rows[first];
    if (!row) continue;
    const { left } = row;
    for (const [last, chance] of followers) {
      row.chances.set(last, (row.chances.get(last) ?? 0) + left * chance);
      row.left -= left * chance;
    }
  }
  return rows;
}

type Ngrams = Pick<Model, Extract<keyof Model, `pair${string}` | `triple${string}` | 'wordEscapes'>>;

export function trainNgrams(training: Training): { ngrams: Ngrams; ofClasses: ClassChances } {
  const { tokens, sources, classes, sharesInClass } = training;
  const ofClasses = classChances(countClasses(tokens, sources, classes));
  const byClass = (first: number, last: number) =>
    (ofClasses.afterOne[(classes[first] ?? 0) * CLASSES + (classes[last] ?? 0)] ?? 0) * (sharesInClass[last] ?? 0);
  const { triples, pairs } = countRuns(tokens, sources);
  const rows = pairRows(pairs, training, byClass);

  const tripleStarts = new Uint32Array(RANKS + 1);
  const [firsts, lasts, costs]: [number[], number[], number[]] = [[], [], []];
  const escapes = new Map<number, number>();
  eachContext(triples, (head, start, end, total) => {
    // Most contexts were seen once, in a source of little weight, and have no triple worth keeping.
    if (total < 1) return;
    const middle = headOf(head);
    const first = lastOf(head);
    const row = rows[middle];
    if (!row || middle <= MARK.stop || !rows[first]?.chances.has(middle)) return;
    let left = 1;
    for (let at = start; at < end; at++) {
      if ((triples.kept[at] ?? 0) < TRIPLE_WORTH / 6) continue;
      const last = lastOf(triples.runs[at] ?? 0);
      const chance = (TRUST_IN_TRIPLES * (triples.kept[at] ?? 0)) / (total + UNSEEN);
      const shorter = (row.chances.get(last) ?? 0) + row.left * byClass(middle, last);
      if (last === MARK.unknown || (triples.kept[at] ?? 0) * Math.log1p(chance / shorter) < TRIPLE_WORTH) continue;
      firsts.push(first);
      lasts.push(last);
      costs.push(costOf(chance, STEP));
      left -= chance;
    }
    if (left < 1) escapes.set(first * RANKS + middle, Math.max(1, costOf(left, 2)));
    tripleStarts[middle + 1] = lasts.length;
  });
  for (let rank = 1; rank <= RANKS; rank++) tripleStarts[rank] ||= tripleStarts[rank - 1] ?? 0;

  const pairStarts = new Uint32Array(RANKS + 1);
  const size = rows.reduce((sum, { chances }) => sum + chances.size, 0);
  const [pairLasts, pairCosts, pairEscapes] = [new Uint16Array(size), new Uint8Array(size), new Uint8Array(size)];
  let at = 0;
  rows.forEach(({ chances }, first) => {
    for (const last of Uint16Array.from(chances.keys()).sort()) {
      pairLasts[at] = last;
      pairCosts[at] = costOf(chances.get(last) ?? 0, STEP);
      pairEscapes[at++] = escapes.get(first * RANKS + last) ?? 0;
    }
    pairStarts[first + 1] = at;
  });
  const ngrams = {
    pairStarts,
    wordEscapes: Uint8Array.from(rows, ({ left }) => costOf(left)),
    pairLasts,
    pairCosts,
    pairEscapes,
    tripleStarts,
    tripleFirsts: Uint16Array.from(firsts),
    tripleLasts: Uint16Array.from(lasts),
    tripleCosts: Uint8Array.from(costs),
  };
  return { ngrams, ofClasses };
}
