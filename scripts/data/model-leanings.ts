// Sayings are not speeches, glosses or web pages: they favour plain words, and feelings and ideas over goods.
import { COST_PER_BIT } from '../../src/games/cryptoquote/coach/solver/contract.ts';
import { MARKS } from '../../src/games/cryptoquote/coach/solver/format.ts';
import { SOURCE, WEIGHTS } from './model-corpus.ts';
import type { Vocabulary } from './model-vocabulary.ts';
import { baseForms } from './word-forms.ts';
import type { Sense } from './wordnet.ts';

/** Bits in a word's favour, by WordNet's lexicographer files. */
const BY_MEANING: [number[], number][] = [
  // Feelings.
  [[12, 37], 3],
  // Qualities, thoughts, motives and states.
  [[7, 9, 16, 26, 31], 1.5],
  // Artefacts, foods, groups, places, plants, possessions and substances.
  [[6, 13, 14, 15, 20, 21, 27], -1],
];
const BITS_BY_FILE = new Map(BY_MEANING.flatMap(([files, bits]) => files.map((file) => [file, bits])));

/** Bits for each doubling of a word's share of a source, over its share of them all. */
const BY_SOURCE: [number, number][] = [
  [SOURCE.oldSpeeches, 0.35],
  [SOURCE.novel, 0.25],
  [SOURCE.examples, 0.4],
];

function forMeaning(word: string, senses: Map<string, Sense[]>): number {
  let [bits, total] = [0, 1];
  for (const form of baseForms(word)) {
    for (const { count, rank, synset } of senses.get(form) ?? []) {
      const weight = count + 0.5 / rank;
      bits += weight * (BITS_BY_FILE.get(synset.lexFile) ?? 0);
      total += weight;
    }
  }
  return bits / total;
}

const forPlainness = (size = Infinity) => (size <= 20 ? 0 : size <= 35 ? -1.3 : -3.5);

/** By rank, what to take off the cost of a reading that has the word. */
export function leanings(
  tokens: Int32Array,
  sources: Uint8Array,
  { words, shares, sizes }: Vocabulary,
  senses: Map<string, Sense[]>,
): Int8Array {
  const counts = WEIGHTS.map(() => new Int32Array(words.length));
  for (let place = 0; place < tokens.length; place++) {
    const ofSource = counts[sources[place] ?? 0];
    const rank = tokens[place] ?? 0;
    if (ofSource) ofSource[rank] = (ofSource[rank] ?? 0) + 1;
  }
  const totals = counts.map((ofSource) => ofSource.reduce((sum, count) => sum + count));
  return Int8Array.from(words, (word, rank) => {
    if (rank < MARKS || word.includes("'")) return 0;
    let bits = forMeaning(word, senses) + forPlainness(word === 'i' ? 10 : sizes.get(word));
    for (const [source, weight] of BY_SOURCE) {
      const expected = (shares[rank] ?? 0) * (totals[source] ?? 0);
      bits += weight * Math.log2(((counts[source]?.[rank] ?? 0) + 1) / (expected + 1));
    }
    return (Math.round(2 * bits) * COST_PER_BIT) / 2;
  });
}
