// Sorts words into classes that behave alike, by the exchange algorithm (Kneser and Ney, 1993).
import { CLASSES, MARKS } from '../../src/games/cryptoquote/coach/solver/format.ts';

/** Rarer words have too few neighbours to be placed by them alone. */
const CLUSTERED = 7000;
const ROUNDS = 4;

const TABLED = 1 << 20;
const xLogX = (x: number) => (x > 0 ? x * Math.log(x) : 0);
const TABLE = Float64Array.from({ length: TABLED }, (_, x) => xLogX(x));
const entropyTerm = (x: number) => (x < TABLED ? (TABLE[x] ?? 0) : xLogX(x));

function bump(counts: Int32Array | Float64Array, at: number, by = 1): void {
  counts[at] = (counts[at] ?? 0) + by;
}

/** For each word, the words at `side` of its occurrences. */
function neighbourLists(tokens: Int32Array, size: number, side: number): (word: number) => Int32Array {
  const starts = new Int32Array(size + 1);
  for (let place = 1; place < tokens.length - 1; place++) bump(starts, (tokens[place] ?? 0) + 1);
  for (let word = 0; word < size; word++) bump(starts, word + 1, starts[word]);
  const next = starts.slice();
  const neighbours = new Int32Array(tokens.length);
  for (let place = 1; place < tokens.length - 1; place++) {
    const word = tokens[place] ?? 0;
    neighbours[next[word] ?? 0] = tokens[place + side] ?? 0;
    bump(next, word);
  }
  return (word) => neighbours.subarray(starts[word], starts[word + 1]);
}

/** `kinds` has, for each word, what its spelling and parts of speech suggest: the first guess at its class. */
export function classify(tokens: Int32Array, kinds: string[]): Uint8Array {
  const before = neighbourLists(tokens, kinds.length, -1);
  const after = neighbourLists(tokens, kinds.length, 1);
  const classes = firstGuess(kinds);
  const pairs = new Int32Array(CLASSES * CLASSES);
  const sizes = new Int32Array(CLASSES);
  for (let place = 1; place < tokens.length; place++) {
    const own = classes[tokens[place] ?? 0] ?? 0;
    bump(pairs, (classes[tokens[place - 1] ?? 0] ?? 0) * CLASSES + own);
    bump(sizes, own);
  }
  const scores = new Float64Array(CLASSES);
  const lefts = new Int32Array(CLASSES);
  const rights = new Int32Array(CLASSES);
  const tally = (neighbours: Int32Array, word: number, counts: Int32Array) => {
    counts.fill(0);
    for (let at = 0; at < neighbours.length; at++) {
      const other = neighbours[at] ?? 0;
      if (other !== word) bump(counts, classes[other] ?? 0);
    }
  };

  const shift = (own: number, sign: number, count: number) => {
    for (let other = 0; other < CLASSES; other++) {
      bump(pairs, other * CLASSES + own, sign * (lefts[other] ?? 0));
      bump(pairs, own * CLASSES + other, sign * (rights[other] ?? 0));
    }
    bump(sizes, own, sign * count);
  };
  const gain = (start: number, stride: number, added: number) => {
    if (added === 0) return;
    for (let own = MARKS; own < CLASSES; own++) {
      const now = Math.max(0, pairs[start + own * stride] ?? 0);
      bump(scores, own, entropyTerm(now + added) - entropyTerm(now));
    }
  };

  const move = (word: number, prior?: Float64Array) => {
    tally(before(word), word, lefts);
    tally(after(word), word, rights);
    const count = before(word).length;
    shift(classes[word] ?? 0, -1, count);
    for (let own = MARKS; own < CLASSES; own++) {
      const size = sizes[own] ?? 0;
      scores[own] = (prior?.[own] ?? 0) - 2 * (entropyTerm(size + count) - entropyTerm(size));
    }
    for (let other = 0; other < CLASSES; other++) {
      gain(other * CLASSES, 1, lefts[other] ?? 0);
      gain(other, CLASSES, rights[other] ?? 0);
    }
    let best = MARKS;
    for (let own = MARKS; own < CLASSES; own++) if ((scores[own] ?? 0) > (scores[best] ?? 0)) best = own;
    classes[word] = best;
    shift(best, 1, count);
  };

  for (let round = 0; round < ROUNDS; round++) for (let word = MARKS; word < CLUSTERED; word++) move(word);

  // A rare word leans towards the classes of commoner words of its kind.
  const seen = new Map(kinds.map((kind) => [kind, new Float64Array(CLASSES)]));
  for (let word = CLUSTERED / 10; word < CLUSTERED; word++) {
    const counts = seen.get(kinds[word] ?? '');
    if (counts) bump(counts, classes[word] ?? 0);
  }
  const overall = [...seen.values()].reduce((sum, counts) => sum.map((count, own) => count + (counts[own] ?? 0)));
  const priorOf = (counts: Float64Array) =>
    counts.map((count, own) => 1.5 * Math.log(count + ((overall[own] ?? 0) + 0.01) / CLUSTERED));
  const priors = new Map([...seen].map(([kind, counts]) => [kind, priorOf(counts)]));
  for (let word = CLUSTERED; word < kinds.length; word++) move(word, priors.get(kinds[word] ?? ''));
  return classes;
}

/** Half the classes start with one common word each, and the others with the commonest kinds. */
function firstGuess(kinds: string[]): Uint8Array {
  const half = CLASSES / 2;
  const counts = new Map<string, number>();
  for (const kind of kinds.slice(half, CLUSTERED)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one).slice(0, half - 1);
  const classOf = new Map(commonest.map(([kind], at) => [kind, half + at]));
  return Uint8Array.from(kinds, (kind, word) => (word < half ? word : (classOf.get(kind) ?? CLASSES - 1)));
}
