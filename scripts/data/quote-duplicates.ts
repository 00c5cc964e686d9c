import { wordsOf } from './quote-text.ts';

/** Pairs of adjacent words: two wordings of one saying share most of them, two sayings on one theme few. */
function wordPairs(text: string): Set<string> {
  const words = wordsOf(text);
  return new Set(words.slice(1).map((word, i) => `${words[i]} ${word}`));
}

/** Measured against the shorter text, so that an excerpt counts as a duplicate of its whole. */
const MAX_OVERLAP = 0.6;

/** Keeps the first of each group of near-duplicates. */
export function withoutNearDuplicates<T extends { readonly text: string }>(quotes: readonly T[]): T[] {
  const keptByPair = new Map<string, Set<string>[]>();
  return quotes.filter(({ text }) => {
    const pairs = wordPairs(text);
    const shared = new Map<Set<string>, number>();
    for (const pair of pairs) {
      for (const other of keptByPair.get(pair) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    for (const [other, count] of shared) {
      if (count >= MAX_OVERLAP * Math.min(pairs.size, other.size)) return false;
    }
    for (const pair of pairs) keptByPair.set(pair, [...(keptByPair.get(pair) ?? []), pairs]);
    return true;
  });
}
