// What can be said of a finished reading: whether it is English, and which of its words are odd.
import type { OddWord, Reading } from './contract.ts';
import { bits, SLIP_COST } from './costs.ts';
import { type Model, textOf } from './format.ts';
import type { Lexicon } from './lexicon.ts';
import { rootsOf, wordsOneSlipFrom } from './odd-words.ts';
import { keyOf, parsePuzzle } from './puzzle.ts';
import { Scorer } from './scorer.ts';

/** English costs under 2.4 bits for each letter or space, and other text, read as well as it can be, over 3. */
export function isEnglish(model: Model, lexicon: Lexicon, cipher: string, reading: Reading): boolean {
  const puzzle = parsePuzzle(cipher, 'excerpt');
  const cost = new Scorer(model, lexicon, puzzle).fullCost(keyOf(puzzle, reading.letters));
  const symbols = puzzle.words.reduce((sum, { codes, places }) => sum + (codes.length + 1) * places.length, 0);
  return symbols > 0 && cost < symbols * bits(2.7) + bits(15);
}

export function oddWords(model: Model, lexicon: Lexicon, cipher: string, reading: Reading): OddWord[] {
  const puzzle = parsePuzzle(cipher, 'whole');
  const key = keyOf(puzzle, reading.letters);
  const scorer = new Scorer(model, lexicon, puzzle);
  const found = scorer.oddWords(key).flatMap((word) => {
    const codes = word.codes.map((number) => key[number] ?? 0);
    const plain = textOf(codes);
    if (word.isName && codes.length === 1) return [];
    const slips = wordsOneSlipFrom(lexicon, codes).map((id) => ({ id, cost: SLIP_COST }));
    const slip = scorer.bestStandIn(word, key, slips);
    const root = scorer.bestStandIn(word, key, rootsOf(lexicon, codes));
    if (root && plain.includes("'")) return [];
    const explains = slip && slip.gain > Math.max(-bits(4), root?.gain ?? -Infinity) && !model.unfit[slip.id];
    const meant = explains ? { meant: textOf(lexicon.spelling(slip.id)) } : {};
    return word.places.map((place) => ({ start: puzzle.starts[place] ?? 0, plain, ...meant }));
  });
  return found.sort((one, other) => one.start - other.start);
}
