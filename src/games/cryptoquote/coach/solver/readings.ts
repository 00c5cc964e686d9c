// From the beam's guesses to ranked readings: fill the blanks, rescore, and try every change of one letter.
import type { Letters } from '../../cipher.ts';
import { type Guess, search, wordOrder } from './beam.ts';
import type { Reading } from './contract.ts';
import { BLANK, bits, spellingCost } from './costs.ts';
import { codesOf, MARK, type Model } from './format.ts';
import type { Lexicon } from './lexicon.ts';
import {
  type CipherWord,
  decode,
  type Key,
  keyOf,
  LONGEST_WORD,
  lettersOf,
  type Puzzle,
  parsePuzzle,
} from './puzzle.ts';
import { Scorer } from './scorer.ts';

interface Scored {
  key: Key;
  cost: number;
}

const BY_FREQUENCY = codesOf('etaoinshrdlcumwfgypbvkjxqz');
const byCost = (one: Scored, other: Scored) => one.cost - other.cost;
const nameOf = (key: Key) => String.fromCharCode(...key);

const PASSES = 3;
/** Of the first pass; each later one is wider by as much again. */
const BEAM_WIDTH = 400;
/** Guesses with blanks are slow to fill, and seldom right. */
const MOST_FILLED = 25;
const MOST_CLIMBS = 8;
const FULLY_SCORED = 40;

class Readings {
  private readonly model: Model;
  private readonly puzzle: Puzzle;
  private readonly scorer: Scorer;
  private readonly start: Guess;
  private readonly quick = new Map<string, Scored>();
  private readonly full = new Map<Scored, Scored>();
  private readonly varied = new Set<Key>();
  private readonly plain = new Uint8Array(LONGEST_WORD);

  constructor(model: Model, puzzle: Puzzle, scorer: Scorer, start: Guess) {
    this.model = model;
    this.puzzle = puzzle;
    this.scorer = scorer;
    this.start = start;
  }

  /** Gives the best reading so far. */
  add(guesses: Guess[]): Scored {
    let filled = 0;
    for (const guess of guesses) {
      const blank = guess.key.indexOf(BLANK);
      if (blank < 0 || blank >= this.puzzle.cipherLetters.length) this.score(guess.key);
      else if (filled++ < MOST_FILLED) this.score(this.fill(guess));
    }
    let best = this.rescore();
    for (let climb = 0; climb < MOST_CLIMBS && !this.varied.has(best.key); climb++) {
      this.vary(best.key);
      best = this.rescore();
    }
    return best;
  }

  /** The full cost is never above the quick one, so the readings that lack it still come after the best. */
  ranked(): Scored[] {
    return [...this.quick.values()].map((scored) => this.full.get(scored) ?? scored).sort(byCost);
  }

  private score(key: Key): Scored {
    const name = nameOf(key);
    let scored = this.quick.get(name);
    if (!scored) {
      scored = { key, cost: this.scorer.quickCost(key) };
      this.quick.set(name, scored);
    }
    return scored;
  }

  private scoreFully(scored: Scored): void {
    if (!this.full.has(scored)) this.full.set(scored, { key: scored.key, cost: this.scorer.fullCost(scored.key) });
  }

  private rescore(): Scored {
    const ranked = [...this.quick.values()].sort(byCost);
    const limit = (ranked[0]?.cost ?? 0) + bits(24);
    for (const scored of ranked.slice(0, FULLY_SCORED)) if (scored.cost <= limit) this.scoreFully(scored);
    return this.ranked()[0] ?? this.start;
  }

  /** Scores every key that differs in one letter, or by a swap of two. */
  private vary(key: Key): void {
    this.varied.add(key);
    const odd = this.scorer.oddWords(key);
    const settled = this.puzzle.words.reduce((mask, word) => (odd.includes(word) ? mask : mask | word.mask), 0);
    for (let number = 0; number < this.puzzle.cipherLetters.length; number++) {
      if (this.start.key[number] !== BLANK) continue;
      for (let letter = 0; letter < 26; letter++) {
        const holder = key.indexOf(letter);
        if (this.start.used & (1 << letter) || (holder >= 0 && holder <= number)) continue;
        const variant = key.slice();
        variant[number] = letter;
        if (holder >= 0) variant[holder] = key[number] ?? 0;
        const scored = this.score(variant);
        // Only the full cost can tell what a letter is that occurs in nothing but a mistyped word.
        const moved = (1 << number) | (holder < 0 ? 0 : 1 << holder);
        if (odd.length <= 2 && !(moved & settled)) this.scoreFully(scored);
      }
    }
  }

  /** Gives the blanks the letters that spell the odd words best, by a small beam search. */
  private fill(guess: Guess): Key {
    let partials = [{ key: guess.key, used: guess.used, cost: 0 }];
    for (let number = 0; number < this.puzzle.cipherLetters.length; number++) {
      if (guess.key[number] !== BLANK) continue;
      const words = this.puzzle.words.filter(({ mask }) => mask & (1 << number)).slice(0, 3);
      const next: typeof partials = [];
      for (const { key, used, cost } of partials) {
        const before = cost - this.spelling(words, key);
        for (const letter of BY_FREQUENCY) {
          if (used & (1 << letter)) continue;
          const trial = key.slice();
          trial[number] = letter;
          next.push({ key: trial, used: used | (1 << letter), cost: before + this.spelling(words, trial) });
        }
      }
      partials = next.sort(byCost).slice(0, 3);
    }
    return partials[0]?.key ?? guess.key;
  }

  private spelling(words: CipherWord[], key: Key): number {
    let cost = 0;
    for (const word of words) {
      decode(word, key, this.plain);
      cost += spellingCost(this.model, this.plain, word.codes.length);
    }
    return cost;
  }
}

export function findReadings(model: Model, lexicon: Lexicon, cipher: string, known: Letters, top: number): Reading[] {
  const puzzle = parsePuzzle(cipher, 'excerpt');
  const key = keyOf(puzzle, known);
  const used = codesOf(Object.values(known).join('')).reduce((mask, code) => mask | (1 << code), 0);
  const given = puzzle.cipherLetters.reduce((mask, letter, number) => (known[letter] ? mask | (1 << number) : mask), 0);
  // A clue about a letter that is not in the text still takes its plain letter out of play.
  const start: Guess = { key, used, cost: 0, id: MARK.unknown, parent: undefined };
  const scorer = new Scorer(model, lexicon, puzzle);
  const readings = new Readings(model, puzzle, scorer, start);
  const letters = puzzle.words.reduce((sum, { codes, places }) => sum + codes.length * places.length, 0);

  // A name or a slip among the first words can mislead the beam, so each further pass leaves those until last.
  const late = new Set<CipherWord>();
  for (let pass = 0; pass < PASSES; pass++) {
    const order = wordOrder(lexicon, puzzle, given, late);
    const best = readings.add(search(model, lexicon, puzzle, order, start, BEAM_WIDTH * (pass + 1)));
    const odd = scorer.oddWords(best.key).filter(({ isName }) => !isName);
    if (odd.length === 0 && letters >= 60 && best.cost < letters * bits(2.3)) break;
    if (pass >= 1 && letters >= 60 && odd.length <= 1 && best.cost < letters * bits(3)) break;
    // A long text that is still nonsense is not English, and another pass would only take time.
    if (letters >= 200 && best.cost > letters * bits(5)) break;
    late.clear();
    for (const word of order.slice(0, 2 + pass)) late.add(word);
  }
  return readings
    .ranked()
    .slice(0, Math.max(1, top))
    .map(({ key, cost }) => ({ letters: lettersOf(puzzle, key), cost }));
}
