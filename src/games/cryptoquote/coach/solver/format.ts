// The layout of data/english.bin: a table of lengths, then typed arrays that are used where they lie.

/** Letters are coded 0 to 25. */
export const APOSTROPHE = 26;
/** Before and after a word, in the letter model. */
export const EDGE = 27;
export const SYMBOLS = 28;
export const LONGEST_ENTRY = 20;
export const CLASSES = 80;

/** Tokens that are not words. They have the first ids and ranks, and a class each. */
export const MARK = { unknown: 0, stop: 1, comma: 2, pause: 3, hyphen: 4, number: 5, author: 6 } as const;
export const MARKS = 7;

/** A word's id is its place in the order of length and then spelling; its rank, its place in the order of frequency. */
const SECTIONS = {
  /** By length: the first id, and where its letters start in `spellings`. */
  firstOfLength: Uint32Array,
  spellingsOfLength: Uint32Array,
  spellings: Uint8Array,
  /** By id. A word too rare to be in any pair has the rank of `MARK.unknown`. */
  ranks: Uint16Array,
  wordCosts: Uint8Array,
  classes: Uint8Array,
  costsInClass: Uint8Array,
  unfit: Uint8Array,
  /** What to take off the cost of a reading that has the word. */
  leanings: Int8Array,
  /** The rank of the word's base form, or 0. */
  topics: Uint16Array,
  /** By topic: the commoner topics that go with it, and by how much. */
  linkStarts: Uint32Array,
  linkTopics: Uint16Array,
  linkGains: Uint8Array,
  /** By the rank of a pair's first word: where its pairs start, and the cost of the share left for other words. */
  pairStarts: Uint32Array,
  wordEscapes: Uint8Array,
  pairLasts: Uint16Array,
  pairCosts: Uint8Array,
  /** By pair: the cost of the share that its triples leave, or 0 if it starts none. */
  pairEscapes: Uint8Array,
  /** By the rank of a triple's middle word. */
  tripleStarts: Uint32Array,
  tripleFirsts: Uint16Array,
  tripleLasts: Uint16Array,
  tripleCosts: Uint8Array,
  /** The cost of a class after one other, and after two. */
  classPairCosts: Uint8Array,
  classTripleCosts: Uint8Array,
  /** The cost of a symbol after three others. */
  letterCosts: Uint8Array,
  /** By the gap between two costs: how much less than the lower it costs that either happens. */
  savings: Uint8Array,
};

type Section = keyof typeof SECTIONS;
type Elements<Kind> = Kind extends Uint8ArrayConstructor
  ? Uint8Array
  : Kind extends Uint16ArrayConstructor
    ? Uint16Array
    : Kind extends Int8ArrayConstructor
      ? Int8Array
      : Uint32Array;
export type Model = { [Name in Section]: Elements<(typeof SECTIONS)[Name]> };

const NAMES = Object.keys(SECTIONS) as Section[];
const aligned = (bytes: number) => (bytes + 3) & ~3;

export function makeModel(model: Model): Uint8Array {
  const parts = [Uint32Array.from(NAMES, (name) => model[name].length), ...NAMES.map((name) => model[name])];
  const file = new Uint8Array(parts.reduce((size, part) => size + aligned(part.byteLength), 0));
  let at = 0;
  for (const part of parts) {
    file.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += aligned(part.byteLength);
  }
  return file;
}

export function parseModel(file: Uint8Array<ArrayBuffer>): Model {
  const { buffer, byteOffset } = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
  const lengths = new Uint32Array(buffer, byteOffset, NAMES.length);
  let at = byteOffset + lengths.byteLength;
  const sections = NAMES.map((name, index) => {
    const section = new SECTIONS[name](buffer, at, lengths[index]);
    at += aligned(section.byteLength);
    return [name, section];
  });
  return Object.fromEntries(sections) as Model;
}

export function codesOf(word: string): Uint8Array {
  const codes = new Uint8Array(word.length);
  for (let at = 0; at < word.length; at++) codes[at] = word[at] === "'" ? APOSTROPHE : word.charCodeAt(at) - 97;
  return codes;
}

export function textOf(codes: Uint8Array): string {
  let text = '';
  for (const code of codes) text += code === APOSTROPHE ? "'" : String.fromCharCode(97 + code);
  return text;
}
