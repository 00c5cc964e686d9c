// Finds the model's words by spelling and by pattern.
import { APOSTROPHE, LONGEST_ENTRY, MARK, type Model } from './format.ts';

/** The words with one pattern of repeated letters, commonest first. */
export interface Family {
  ids: Int32Array;
  /** Where each is spelt in the model's `spellings`. */
  offsets: Int32Array;
  /** A bit for each letter that it has. */
  masks: Int32Array;
  /** The places in this family of the words with a given letter at a given position: `position * 26 + letter`. */
  having: number[][];
  all: number[];
}

const KEPT_FAMILIES = 3000;

export class Lexicon {
  private readonly model: Model;
  private readonly families = new Map<string, Family>();

  constructor(model: Model) {
    this.model = model;
  }

  /** The id of the word in the first `length` codes, or `MARK.unknown`. */
  find(codes: Uint8Array, length = codes.length): number {
    if (length > LONGEST_ENTRY || length < 1) return MARK.unknown;
    const { firstOfLength, spellingsOfLength, spellings } = this.model;
    const first = firstOfLength[length] ?? 0;
    const base = spellingsOfLength[length] ?? 0;
    let low = 0;
    let high = (firstOfLength[length + 1] ?? 0) - first;
    while (low < high) {
      const middle = (low + high) >> 1;
      const offset = base + middle * length;
      let order = 0;
      for (let at = 0; at < length && order === 0; at++) order = (spellings[offset + at] ?? 0) - (codes[at] ?? 0);
      if (order === 0) return first + middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return MARK.unknown;
  }

  spelling(id: number): Uint8Array {
    const { firstOfLength, spellingsOfLength, spellings } = this.model;
    const length = firstOfLength.findLastIndex((first) => first <= id);
    const offset = (spellingsOfLength[length] ?? 0) + (id - (firstOfLength[length] ?? 0)) * length;
    return spellings.subarray(offset, offset + length);
  }

  familyOf(codes: Uint8Array): Family {
    const pattern = codes.length > LONGEST_ENTRY ? [] : [...codes].map((code) => patternAt(codes, code));
    const name = pattern.join();
    let family = this.families.get(name);
    if (!family) {
      if (this.families.size >= KEPT_FAMILIES) this.families.clear();
      family = gather(this.model, pattern);
      this.families.set(name, family);
    }
    return family;
  }
}

const patternAt = (codes: Uint8Array, code: number) => (code === APOSTROPHE ? -1 : codes.indexOf(code));

/** The letters of the word at `offset` as bits, or 0 if it does not have the pattern. */
function maskIfLike(spellings: Uint8Array, offset: number, pattern: number[]): number {
  let mask = 0;
  for (let at = 0; at < pattern.length; at++) {
    const code = spellings[offset + at] ?? 0;
    const first = pattern[at] ?? 0;
    if (first === at) {
      if (code === APOSTROPHE || mask & (1 << code)) return 0;
      mask |= 1 << code;
    } else if (code !== (first < 0 ? APOSTROPHE : spellings[offset + first])) return 0;
  }
  return mask;
}

const ID_BITS = 20;

function gather({ firstOfLength, spellingsOfLength, spellings, wordCosts }: Model, pattern: number[]): Family {
  const { length } = pattern;
  const first = firstOfLength[length] ?? 0;
  const end = length === 0 ? first : (firstOfLength[length + 1] ?? 0);
  const base = (spellingsOfLength[length] ?? 0) - first * length;
  const found: number[] = [];
  for (let id = first; id < end; id++) {
    if (maskIfLike(spellings, base + id * length, pattern)) found.push(((wordCosts[id] ?? 0) << ID_BITS) | id);
  }
  const ids = Int32Array.from(found).sort();
  const offsets = new Int32Array(ids.length);
  const masks = new Int32Array(ids.length);
  const having = Array.from({ length: length * 26 }, (): number[] => []);
  const all: number[] = [];
  for (let place = 0; place < ids.length; place++) {
    const id = (ids[place] ?? 0) & ((1 << ID_BITS) - 1);
    const offset = base + id * length;
    ids[place] = id;
    offsets[place] = offset;
    masks[place] = maskIfLike(spellings, offset, pattern);
    all.push(place);
    for (let at = 0; at < length; at++) {
      if (pattern[at] === at) having[at * 26 + (spellings[offset + at] ?? 0)]?.push(place);
    }
  }
  return { ids, offsets, masks, having, all };
}
