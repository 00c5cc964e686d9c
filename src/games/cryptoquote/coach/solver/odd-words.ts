// Explains a word that the dictionary lacks: as a slip in copying, or as made from words that it has.
import { bits } from './costs.ts';
import { codesOf, LONGEST_ENTRY, MARK, textOf } from './format.ts';
import type { Lexicon } from './lexicon.ts';

/** The words that one mistyped, missing, extra or swapped letter would turn into this one. */
export function wordsOneSlipFrom(lexicon: Lexicon, codes: Uint8Array): number[] {
  const { length } = codes;
  if (length < 2 || length > LONGEST_ENTRY) return [];
  const found = new Set<number>();
  const trial = new Uint8Array(length + 1);
  const tryLetters = (at: number, size: number) => {
    for (let letter = 0; letter < 26; letter++) {
      trial[at] = letter;
      found.add(lexicon.find(trial, size));
    }
  };
  for (let at = 0; at <= length; at++) {
    trial.set(codes);
    trial.copyWithin(at + 1, at);
    tryLetters(at, length + 1);
    if (at === length) break;
    trial.set(codes);
    tryLetters(at, length);
    trial.set(codes);
    found.add(lexicon.find(trial.copyWithin(at, at + 1), length - 1));
    if (at === 0) continue;
    trial.set(codes);
    trial.subarray(at - 1, at + 1).reverse();
    found.add(lexicon.find(trial, length));
  }
  found.delete(MARK.unknown);
  return [...found];
}

/** An affix, what the root has in its place, and the cost in bits of coining such a word. */
const AFFIXES: [RegExp, string, number][] = [
  [/'s$/, '', 7],
  [/'(?:ll|d|ve|re)$/, '', 11],
  [/(?<=..)in$/, 'ing', 8],
  [/(?<=...)e?th$|(?<=...)e?st$/, 's', 12],
  [/(?<=...)(?:e?th|e?st)$/, '', 12],
  [/(?<=....)(?:s|ly|ness|less|er|ers|ish|ful|able|ed|ing|y)$/, '', 12],
  [/^(?:un|re|non|mis|over|under|out|anti|pre)(?=....)/, '', 12],
];

/** The words that this one may be made from, with the extra cost of each. */
export function rootsOf(lexicon: Lexicon, codes: Uint8Array): { id: number; cost: number }[] {
  if (codes.length > LONGEST_ENTRY + 5) return [];
  const word = textOf(codes);
  return AFFIXES.filter(([affix]) => affix.test(word))
    .map(([affix, ending, cost]) => ({ id: lexicon.find(codesOf(word.replace(affix, ending))), cost: bits(cost) }))
    .filter(({ id }) => id !== MARK.unknown);
}
