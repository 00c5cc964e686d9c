// The cost of a whole reading under the full model.
import { bits, costAfterTwo, either, REPEAT_COST, SLIP_COST, spellingCost } from './costs.ts';
import { MARK, MARKS, type Model, textOf } from './format.ts';
import type { Lexicon } from './lexicon.ts';
import { rootsOf, wordsOneSlipFrom } from './odd-words.ts';
import { type CipherWord, decode, type Key, type Puzzle } from './puzzle.ts';
import { Topics } from './topics.ts';

const NEW_WORD = bits(7);
const TRUST_IN_CONTEXT = 0.82;
const INITIAL = bits(4);

/** What it costs, beyond its context, to spell out a word that the dictionary lacks. */
export function oddCost(model: Model, { codes, isName }: CipherWord, plain: Uint8Array): number {
  if (isName && codes.length === 1) return INITIAL;
  return spellingCost(model, plain, codes.length) + (isName ? 0 : NEW_WORD);
}

/** A known word that stands in for an odd one, and the extra cost of that. */
interface StandIn {
  id: number;
  cost: number;
}

export class Scorer {
  private readonly model: Model;
  private readonly lexicon: Lexicon;
  private readonly puzzle: Puzzle;
  /** By token, for the key last scored: the id, and the cost of spelling it if it is odd. */
  private readonly ids: Int32Array;
  private readonly extras: Int32Array;
  private readonly lastKey = new Uint8Array(26).fill(255);
  /** By place: the id that was last there, and its cost. Most keys differ from the last in few words. */
  private readonly placed: Int32Array;
  private readonly placedCosts: Int32Array;
  private readonly plain: Uint8Array;
  private readonly topics: Topics;
  private readonly standIns = new Map<string, StandIn[]>();

  constructor(model: Model, lexicon: Lexicon, puzzle: Puzzle) {
    this.model = model;
    this.lexicon = lexicon;
    this.puzzle = puzzle;
    this.topics = new Topics(model, puzzle.words.length);
    this.ids = Int32Array.from({ length: MARKS + puzzle.words.length }, (_, token) => token);
    this.extras = new Int32Array(this.ids.length);
    this.placed = new Int32Array(puzzle.tokens.length).fill(-1);
    this.placedCosts = new Int32Array(puzzle.tokens.length);
    this.plain = new Uint8Array(Math.max(0, ...puzzle.words.map(({ codes }) => codes.length)));
  }

  /** Treats every word that the dictionary lacks as a new word. */
  quickCost(key: Key): number {
    this.lookUp(key);
    const { placed, placedCosts, ids } = this;
    const { tokens } = this.puzzle;
    let total = -this.topics.gain();
    let stale = 0;
    for (let place = 2; place < tokens.length; place++) {
      const id = ids[tokens[place] ?? 0] ?? 0;
      if (id !== placed[place] || id === MARK.unknown) stale = 3;
      placed[place] = id;
      if (stale-- > 0) placedCosts[place] = this.costAt(place);
      total += placedCosts[place] ?? 0;
    }
    return total;
  }

  /** Also lets such a word be a slip, or be made from a known one. Far slower. */
  fullCost(key: Key): number {
    let total = this.quickCost(key);
    // More odd words than this are not slips but a wrong reading.
    for (const word of this.oddWords(key).slice(0, 4)) {
      const gain = this.bestStandIn(word, key, this.standInsFor(word, key))?.gain ?? 0;
      total -= Math.max(0, gain);
    }
    return total;
  }

  oddWords(key: Key): CipherWord[] {
    this.lookUp(key);
    return this.puzzle.words.filter(({ token }) => this.ids[token] === MARK.unknown);
  }

  /** The stand-in that suits the word's context best, and how much less it costs than a new word. */
  bestStandIn(word: CipherWord, key: Key, standIns: StandIn[]): { id: number; gain: number } | undefined {
    this.lookUp(key);
    const { ids, extras } = this;
    const { token } = word;
    const extra = extras[token] ?? 0;
    const asNew = this.costAround(word);
    let best: { id: number; gain: number } | undefined;
    for (const { id, cost } of standIns) {
      ids[token] = id;
      extras[token] = cost;
      const gain = asNew - this.costAround(word);
      if (!best || gain > best.gain) best = { id, gain };
    }
    ids[token] = MARK.unknown;
    extras[token] = extra;
    return best;
  }

  private standInsFor(word: CipherWord, key: Key): StandIn[] {
    decode(word, key, this.plain);
    const codes = this.plain.slice(0, word.codes.length);
    const text = textOf(codes);
    let standIns = this.standIns.get(text);
    if (!standIns) {
      const slips = wordsOneSlipFrom(this.lexicon, codes).map((id) => ({ id, cost: SLIP_COST }));
      standIns = [...slips, ...rootsOf(this.lexicon, codes)];
      this.standIns.set(text, standIns);
    }
    return standIns;
  }

  private lookUp(key: Key): void {
    let changed = 0;
    for (let number = 0; number < 26; number++) {
      if (key[number] !== this.lastKey[number]) changed |= 1 << number;
      this.lastKey[number] = key[number] ?? 0;
    }
    for (const word of this.puzzle.words) {
      if (!(word.mask & changed)) continue;
      decode(word, key, this.plain);
      const isInitial = word.isName && word.codes.length === 1;
      const id = isInitial ? MARK.unknown : this.lexicon.find(this.plain, word.codes.length);
      this.ids[word.token] = id;
      this.topics.set(word.token - MARKS, id);
      this.extras[word.token] = id === MARK.unknown ? oddCost(this.model, word, this.plain) : 0;
    }
  }

  private costAround({ places: [first = 0] }: CipherWord): number {
    let total = 0;
    for (let place = first; place < Math.min(first + 3, this.puzzle.tokens.length); place++)
      total += this.costAt(place);
    return total;
  }

  private costAt(place: number): number {
    const { ids, model } = this;
    const { tokens, words } = this.puzzle;
    const token = tokens[place] ?? 0;
    const first = ids[tokens[place - 2] ?? 0] ?? 0;
    const second = ids[tokens[place - 1] ?? 0] ?? 0;
    const id = ids[token] ?? 0;
    const alone = model.wordCosts[id] ?? 0;
    // Context learnt from other kinds of text is taken at a little less than its word.
    const fit = Math.round((costAfterTwo(model, first, second, id) - alone) * TRUST_IN_CONTEXT);
    const cost = alone + fit + (this.extras[token] ?? 0);
    const word = token < MARKS ? undefined : words[token - MARKS];
    if (!word || word.isName) return cost;
    if (word.places[0] === place) return cost - (model.leanings[id] ?? 0);
    // A word once used is likely to be used again, however rare it is, where it fits.
    return either(model, cost, Math.max(bits(2), REPEAT_COST + (fit >> 1)));
  }
}
