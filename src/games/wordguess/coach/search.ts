import { cellsOf, letterOf } from '../letters.ts';
import { Memo } from './memo.ts';

/** Some of a `Search`'s words, by number. */
type WordSet = readonly number[];

/** What guessing a letter would do. */
export interface Option {
  letter: string;
  /** How many words have it. */
  hits: number;
  /** The words that lack it, and then those that have it, grouped by where. */
  missed: WordSet;
  groups: WordSet[];
}

/** With this many words or fewer, every letter is tried. */
export const EXHAUSTIVE = 16;
/** With more, the commonest few are. Trying the others too gains under a tenth of a point. */
const WIDTH = 6;
const RANK = 1024;

/** Murmur3's finaliser. */
function scatter(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A 53-bit hash of a set, whatever its order, and the misses. With a miss left, it is never 0. */
function keyOf(set: WordSet, missesLeft: number): number {
  let high = 0;
  let low = 0;
  for (const word of set) {
    high = (high + scatter(2 * word + 1)) | 0;
    low = (low + scatter(2 * word + 2)) | 0;
  }
  return high * 2 ** 22 + (low & 0x7ffff) * 8 + missesLeft;
}

/** Branch and bound for the letter that loses the fewest of some words, all equally likely and of one pattern. */
export class Search {
  readonly letters: string[];
  /** For each letter and word: 0 if the word lacks it, and otherwise a number that stands for its places. */
  readonly #places: Uint32Array[];
  /** For each word, the numbers of its different letters. */
  readonly #contents: number[][];
  /** Twice the losses of a set; plus one where that is only a lower bound. */
  readonly #memo = new Memo();
  /** Scratch space, by letter and by places. It is zero between calls. */
  readonly #hits: Int32Array;
  readonly #groupOf: Int32Array;

  /** `tried` letters are left out. */
  constructor(words: readonly string[], tried: readonly string[]) {
    const spelt = words.map((word) => cellsOf(word).map((cell) => letterOf(cell) ?? ''));
    const present = new Set<string>();
    for (const word of spelt) for (const letter of word) present.add(letter);
    this.letters = [...present]
      .filter((letter) => letter && !tried.includes(letter))
      .sort()
      .slice(0, RANK);
    const numberOf = new Map(this.letters.map((letter, number) => [letter, number]));
    this.#places = this.letters.map(() => new Uint32Array(words.length));
    // Each list of places gets its number from the list before it and the place added.
    const numbers = new Map<number, number>();
    this.#contents = spelt.map((word, index) => {
      const contents: number[] = [];
      word.forEach((letter, place) => {
        const number = numberOf.get(letter) ?? RANK;
        const places = this.#places[number];
        if (!places) return;
        if (!places[index]) contents.push(number);
        const key = (places[index] ?? 0) * 64 + place;
        if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
        places[index] = numbers.get(key) ?? 0;
      });
      return contents;
    });
    this.#hits = new Int32Array(this.letters.length);
    this.#groupOf = new Int32Array(numbers.size + 1);
  }

  /** The numbers of the letters that tell some words of the set apart, commonest first and then by alphabet. */
  #ranked(set: WordSet): number[] {
    const hits = this.#hits;
    for (const word of set) for (const number of this.#contents[word] ?? []) hits[number] = (hits[number] ?? 0) + 1;
    const ranked: number[] = [];
    for (let number = 0; number < hits.length; number++) {
      const count = hits[number] ?? 0;
      hits[number] = 0;
      if (count === 0 || (count === set.length && this.#isSettled(set, number))) continue;
      const key = (set.length - count) * RANK + number;
      let place = ranked.length;
      for (; place > 0 && (ranked[place - 1] ?? 0) > key; place--) ranked[place] = ranked[place - 1] ?? 0;
      ranked[place] = key;
    }
    // A letter that every word has costs nothing, so it needs no rival.
    const worthTrying = (ranked[0] ?? RANK) < RANK ? 1 : set.length > EXHAUSTIVE ? WIDTH : ranked.length;
    return ranked.slice(0, worthTrying).map((key) => key % RANK);
  }

  #isSettled(set: WordSet, number: number): boolean {
    const places = this.#places[number];
    const first = places?.[set[0] ?? 0];
    return set.every((word) => places?.[word] === first);
  }

  #split(set: WordSet, number: number): Option {
    const places = this.#places[number];
    const groupOf = this.#groupOf;
    const missed: number[] = [];
    const groups: number[][] = [];
    for (const word of set) {
      const where = places?.[word];
      if (!where) missed.push(word);
      else if (groupOf[where]) groups[groupOf[where] - 1]?.push(word);
      else groupOf[where] = groups.push([word]);
    }
    for (const group of groups) groupOf[places?.[group[0] ?? 0] ?? 0] = 0;
    return { letter: this.letters[number] ?? '', hits: set.length - missed.length, missed, groups };
  }

  option(set: WordSet, letter: string): Option {
    return { ...this.#split(set, this.letters.indexOf(letter)), letter };
  }

  /** How many words are lost after an option if that is under `bound`, and otherwise some number that is not. */
  lossesAfter({ missed, groups }: Option, missesLeft: number, bound = Infinity): number {
    let losses = this.#losses(missed, missesLeft - 1, bound);
    for (const group of groups) {
      if (losses >= bound) break;
      losses += this.#losses(group, missesLeft, bound - losses);
    }
    return losses;
  }

  #losses(set: WordSet, missesLeft: number, bound: number): number {
    if (missesLeft === 0) return set.length;
    // Each miss rules out a word, so no more words than misses are all won.
    if (set.length <= missesLeft) return 0;
    const key = keyOf(set, missesLeft);
    const known = this.#memo.get(key) ?? 1;
    const floor = known >> 1;
    if (known % 2 === 0 || floor >= bound) return floor;
    const { losses } = this.best(set, missesLeft, bound, floor);
    this.#memo.set(key, 2 * losses + Number(losses >= bound));
    return losses;
  }

  /** Of equals, the commonest letter. There is no option if none beats `bound`, or none tells the words apart. */
  best(set: WordSet, missesLeft: number, bound = Infinity, floor = 0): { option?: Option; losses: number } {
    const numbers = this.#ranked(set);
    let best: Option | undefined;
    let fewest = numbers.length > 0 ? Infinity : 0;
    for (const number of numbers) {
      const option = this.#split(set, number);
      const toBeat = Math.min(bound, fewest);
      const losses = this.lossesAfter(option, missesLeft, toBeat);
      if (losses < toBeat) best = option;
      fewest = Math.min(fewest, losses);
      // With one miss left, every word that lacks the letter is lost, and the letters only get rarer.
      if (missesLeft === 1 && option.missed.length >= Math.min(bound, fewest)) {
        fewest = Math.min(fewest, option.missed.length);
        break;
      }
      if (fewest <= floor) break;
    }
    return { option: best, losses: fewest };
  }
}
