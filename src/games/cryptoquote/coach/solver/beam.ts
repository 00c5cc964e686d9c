// A beam search that gives the cipher words their plain words one at a time, scored by word pairs.
import { BLANK, bits, costAfterOne, REPEAT_COST } from './costs.ts';
import { APOSTROPHE, MARK, MARKS, type Model } from './format.ts';
import type { Family, Lexicon } from './lexicon.ts';
import { bitCount, type CipherWord, decode, type Key, type Puzzle } from './puzzle.ts';
import { oddCost } from './scorer.ts';

/** A reading of the words so far. An odd word leaves its letters blank. */
export interface Guess {
  key: Key;
  /** A bit for each plain letter that is taken. */
  used: number;
  cost: number;
  /** The id given to the latest word, and the guess before that. */
  id: number;
  parent: Guess | undefined;
}

/** Each next word is the one that the letters so far leave fewest choices for. `late` words wait until the end. */
export function wordOrder(lexicon: Lexicon, puzzle: Puzzle, given: number, late: Set<CipherWord>): CipherWord[] {
  const waiting = new Set(puzzle.words);
  const order: CipherWord[] = [];
  const doubt = new Map(puzzle.words.map((word) => [word, 32 - Math.clz32(lexicon.familyOf(word.codes).ids.length)]));
  const placed = new Set<number>();
  let known = given;
  const urgency = (word: CipherWord) => {
    const size = doubt.get(word) ?? 0;
    if (size === 0) return -3000;
    const [place = 0] = word.places;
    const neighbours = [place - 1, place + 1].filter((at) => placed.has(puzzle.tokens[at] ?? 0)).length;
    const fresh = word.mask & ~known;
    const left = Math.max(0, size - 3 * bitCount(word.mask & known));
    let shared = 0;
    for (const other of waiting) if (other !== word) shared += bitCount(other.mask & fresh);
    const worth = (fresh ? Math.min(12, (4 * shared) / waiting.size) : 12) + 2 * neighbours - 2 * left;
    return worth - (word.isName ? 2000 : 0) - (late.has(word) ? 1000 : 0);
  };
  while (waiting.size > 0) {
    const next = [...waiting]
      .map((word) => ({ word, urgency: urgency(word) }))
      .reduce((best, one) => (one.urgency > best.urgency ? one : best)).word;
    waiting.delete(next);
    order.push(next);
    placed.add(next.token);
    known |= next.mask;
  }
  return order;
}

/** A guess this far behind the best is dropped. It is wide enough to keep one that takes a word to be odd. */
const MARGIN = bits(40);

/** Keeps the cheapest `width` of the choices offered, by counting them at each cost. */
class Shortlist {
  /** A choice must cost less than this to have a chance. */
  limit: number;
  private readonly choices: { parent: Guess; place: number; cost: number }[] = [];
  private readonly counts = new Int32Array(4096);
  private readonly floor: number;
  private readonly width: number;
  private held = 0;

  constructor(ceiling: number, width: number) {
    this.limit = ceiling;
    this.floor = ceiling - this.counts.length;
    this.width = width;
  }

  offer(parent: Guess, place: number, cost: number): void {
    if (cost >= this.limit) return;
    const { counts, floor } = this;
    this.choices.push({ parent, place, cost });
    const slot = Math.max(0, cost - floor);
    counts[slot] = (counts[slot] ?? 0) + 1;
    this.held++;
    while (this.limit > floor + 1) {
      const dearest = counts[this.limit - 1 - floor] ?? 0;
      if (this.held - dearest < this.width && this.limit <= cost + MARGIN) break;
      this.held -= dearest;
      this.limit--;
    }
  }

  best() {
    const kept = this.choices.filter(({ cost }) => cost < this.limit || cost <= this.floor);
    return kept.sort((one, other) => one.cost - other.cost).slice(0, this.width);
  }
}

/** A token beside the word being placed: a mark, or the word placed `back` steps before the latest. */
interface Neighbour {
  mark: number;
  back: number;
  isBefore: boolean;
}

const MOST_PLACES = 3;
const ODD = -1;

function neighboursOf(word: CipherWord, { tokens }: Puzzle, done: CipherWord[]): Neighbour[] {
  const neighbours = word.places.slice(0, MOST_PLACES).flatMap((place) =>
    [-1, 1].flatMap((side) => {
      const token = tokens[place + side] ?? MARK.unknown;
      const step = done.findIndex((other) => other.token === token);
      if (token >= MARKS && step < 0) return [];
      return [{ mark: token, back: step < 0 ? -1 : done.length - 1 - step, isBefore: side < 0 }];
    }),
  );
  // A repeated phrase is no new evidence.
  return neighbours.filter(
    (one, at) => neighbours.findIndex(({ mark, isBefore }) => mark === one.mark && isBefore === one.isBefore) === at,
  );
}

function idOf({ mark, back }: Neighbour, guess: Guess): number {
  if (back < 0) return mark;
  let earlier: Guess | undefined = guess;
  for (let step = 0; step < back; step++) earlier = earlier?.parent;
  return earlier?.id ?? MARK.unknown;
}

function extend(model: Model, guesses: Guess[], word: CipherWord, family: Family, near: Neighbour[], width: number) {
  const { spellings, wordCosts, leanings } = model;
  const { codes } = word;
  const { ids, offsets, masks } = family;
  const plain = new Uint8Array(codes.length);
  const nearIds = new Int32Array(near.length);
  const repeats = Math.min(word.places.length, MOST_PLACES) - 1;
  const alone = (cost: number) => cost + repeats * Math.min(cost, REPEAT_COST);
  // Neighbours seldom make a word likelier by more than this, so rarer words need not be tried.
  const lift = word.isName ? bits(20) : bits(6) * Math.min(2, near.length) + bits(2);
  const inContext = (id: number) => {
    let cost = word.isName ? 0 : -(leanings[id] ?? 0);
    for (let at = 0; at < near.length; at++) {
      const other = nearIds[at] ?? 0;
      cost += near[at]?.isBefore
        ? costAfterOne(model, other, id) - (wordCosts[id] ?? 0)
        : costAfterOne(model, id, other) - (wordCosts[other] ?? 0);
    }
    return cost;
  };

  let shortlist: Shortlist | undefined;
  for (const guess of guesses) {
    if (shortlist && guess.cost - lift >= shortlist.limit) break;
    near.forEach((neighbour, at) => {
      nearIds[at] = idOf(neighbour, guess);
    });
    decode(word, guess.key, plain);
    let places = family.all;
    let known = 0;
    for (let at = 0; at < plain.length && places.length > 0; at++) {
      const code = plain[at] ?? 0;
      if (code >= APOSTROPHE || known & (1 << code)) continue;
      known |= 1 << code;
      const having = family.having[at * 26 + code];
      if (having && having.length < places.length) places = having;
    }
    const asOdd = guess.cost + alone((wordCosts[MARK.unknown] ?? 0) + oddCost(model, word, plain));
    shortlist ??= new Shortlist(asOdd + MARGIN, width);
    shortlist.offer(guess, ODD, asOdd);
    const { used } = guess;
    for (let next = 0; next < places.length; next++) {
      const place = places[next] ?? 0;
      if (((masks[place] ?? 0) & used) !== known) continue;
      const id = ids[place] ?? 0;
      const cost = guess.cost + alone(wordCosts[id] ?? 0);
      if (cost - lift >= shortlist.limit) break;
      if (agrees(plain, spellings, offsets[place] ?? 0)) shortlist.offer(guess, place, cost + inContext(id));
    }
  }

  return (shortlist?.best() ?? []).map(({ parent, place, cost }): Guess => {
    if (place === ODD) return { key: parent.key, used: parent.used, cost, id: MARK.unknown, parent };
    const used = parent.used | (masks[place] ?? 0);
    const key = used === parent.used ? parent.key : parent.key.slice();
    const offset = offsets[place] ?? 0;
    for (let at = 0; at < codes.length; at++) key[codes[at] ?? 0] = spellings[offset + at] ?? 0;
    return { key, used, cost, id: ids[place] ?? 0, parent };
  });
}

function agrees(plain: Uint8Array, spellings: Uint8Array, offset: number): boolean {
  for (let at = 0; at < plain.length; at++) {
    if (plain[at] !== BLANK && plain[at] !== spellings[offset + at]) return false;
  }
  return true;
}

/** The best guesses for all the words, cheapest first. */
export function search(
  model: Model,
  lexicon: Lexicon,
  puzzle: Puzzle,
  order: CipherWord[],
  start: Guess,
  width: number,
): Guess[] {
  let guesses = [start];
  order.forEach((word, step) => {
    const near = neighboursOf(word, puzzle, order.slice(0, step));
    guesses = extend(model, guesses, word, lexicon.familyOf(word.codes), near, width);
  });
  return guesses;
}
