// Builds the cryptogram solver's language model.
import {
  CLASSES,
  codesOf,
  LONGEST_ENTRY,
  MARK,
  MARKS,
  type Model,
} from '../../src/games/cryptoquote/coach/solver/format.ts';
import { classify } from './model-classes.ts';
import { readCorpus } from './model-corpus.ts';
import { leanings } from './model-leanings.ts';
import { RANKS, trainNgrams } from './model-ngrams.ts';
import { costOf, costsOf, letterCosts, savings } from './model-tables.ts';
import { findLinks, topicsOf } from './model-topics.ts';
import { makeVocabulary, readWebCounts, type Vocabulary, type WebCounts } from './model-vocabulary.ts';
import { isUnfitWord } from './offensive.ts';
import { readSenses, readSynsets, type Synset } from './wordnet.ts';

/** For each word, a bit for each part of speech that it can be: 1 for a noun. */
function partsOfSpeech(synsets: Synset[]): Map<string, number> {
  const parts = new Map<string, number>();
  for (const { words, partOfSpeech } of synsets) {
    const bit = { noun: 1, verb: 2, adj: 4, adv: 8 }[partOfSpeech];
    for (const word of words) parts.set(word, (parts.get(word) ?? 0) | bit);
  }
  return parts;
}

/** A word's ending and parts of speech, which together suggest how it is used. */
function kindOf(word: string, parts: Map<string, number>, { sizes }: Vocabulary): string {
  if (word.endsWith("'s")) return 'owner';
  if (!sizes.has(word)) return 'name';
  const ending = /(?:ing|ed|ly|est|ness|ion|(?<!s)s)$/.exec(word)?.[0] ?? '';
  if (ending !== 's') return `${ending} ${(parts.get(word) ?? 0) & (ending ? 5 : 15)}`;
  const stems = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`, word];
  return `s ${(stems.map((stem) => parts.get(stem)).find(Boolean) ?? 0) & 7}`;
}

/** SymSpell lists only the pairs seen at least this often. */
const WEB_THRESHOLD = 6.4e6;
const TRUST_IN_WEB = 0.7;

const isStray = (word: string) => word.length === 1 && word !== 'a' && word !== 'i';

function webChances({ pairs }: WebCounts, { ranks }: Vocabulary): Map<number, Map<number, number>> {
  const rows = new Map<number, Map<number, number>>();
  for (const [firstWord, lastWord, count] of pairs) {
    const [first = RANKS, last = RANKS] = [ranks.get(firstWord), ranks.get(lastWord)];
    if (first >= RANKS || last >= RANKS || isStray(firstWord) || isStray(lastWord)) continue;
    const row = rows.get(first) ?? new Map<number, number>();
    rows.set(first, row.set(last, (row.get(last) ?? 0) + count));
  }
  for (const row of rows.values()) {
    // The more pairs pass the threshold, the more must have fallen short of it.
    const total = [...row.values()].reduce((sum, count) => sum + count, WEB_THRESHOLD * (2 * row.size + 8));
    for (const [last, count] of row) row.set(last, (TRUST_IN_WEB * count) / total);
  }
  return rows;
}

/** Flattened, since the pairs already account for much of a common word's use. */
function sharesInClasses(shares: Float64Array, classes: Uint8Array): Float64Array {
  const flattened = shares.map((share) => share ** 0.9);
  const totals = new Float64Array(CLASSES);
  classes.forEach((own, rank) => {
    totals[own] = (totals[own] ?? 0) + (flattened[rank] ?? 0);
  });
  return flattened.map((share, rank) => share / (totals[classes[rank] ?? 0] ?? 1));
}

/** The ranks in the order of their ids, and the words spelt out in that order. */
function spell(words: string[]) {
  // An apostrophe's code comes after the letters', as the brace does.
  const keys = words.map((word) => String.fromCharCode(word.length) + word.replaceAll("'", '{'));
  const compare = (one = '', other = '') => (one < other ? -1 : Number(one > other));
  const order = words.map((_, rank) => rank).sort((one, other) => compare(keys[one], keys[other]));
  const firstOfLength = new Uint32Array(LONGEST_ENTRY + 2);
  const spellingsOfLength = new Uint32Array(LONGEST_ENTRY + 2);
  for (let length = 0; length <= LONGEST_ENTRY; length++) {
    const size = words.filter((word) => word.length === length).length;
    firstOfLength[length + 1] = (firstOfLength[length] ?? 0) + size;
    spellingsOfLength[length + 1] = (spellingsOfLength[length] ?? 0) + size * length;
  }
  return { order, firstOfLength, spellingsOfLength, spellings: codesOf(order.map((rank) => words[rank]).join('')) };
}

export function buildModel(): Model {
  const wordnet = readSynsets();
  const senses = readSenses(wordnet);
  const synsets = [...wordnet.values()];
  const parts = partsOfSpeech(synsets);
  const corpus = readCorpus(synsets);
  const web = readWebCounts();
  const nouns = new Set([...parts].filter(([, bits]) => bits & 1).map(([word]) => word));
  const vocabulary = makeVocabulary(corpus, web, nouns);
  const { words, ranks, shares } = vocabulary;
  const rankOf = corpus.spellings.map((word, token) => (token < MARKS ? token : (ranks.get(word) ?? MARK.unknown)));
  const tokens = corpus.tokens.map((token) => rankOf[token] ?? MARK.unknown);
  const kinds = words.map((word) => kindOf(word, parts, vocabulary));
  const classes = classify(tokens, kinds);
  const sharesInClass = sharesInClasses(shares, classes);
  const webPairs = webChances(web, vocabulary);
  const { ngrams, ofClasses } = trainNgrams({ tokens, sources: corpus.sources, classes, sharesInClass, webPairs });
  const topics = topicsOf(vocabulary, senses);
  const leaningOf = leanings(tokens, corpus.sources, vocabulary, senses);
  const { order, ...spelt } = spell(words);
  const byId = (value: (rank: number) => number | undefined) => Uint8Array.from(order, (rank) => value(rank) ?? 0);
  return {
    ...spelt,
    ...ngrams,
    ...findLinks({ tokens, sources: corpus.sources }, wordnet, vocabulary, topics),
    topics: Uint16Array.from(order, (rank) => topics[rank] ?? 0),
    leanings: Int8Array.from(order, (rank) => leaningOf[rank] ?? 0),
    ranks: Uint16Array.from(order, (rank) => (rank < RANKS ? rank : MARK.unknown)),
    wordCosts: byId((rank) => costOf(shares[rank] ?? 0, 2)),
    classes: byId((rank) => classes[rank]),
    costsInClass: byId((rank) => costOf(sharesInClass[rank] ?? 0, 2)),
    unfit: byId((rank) => Number(isUnfitWord(words[rank]?.replace(/'s$/, '') ?? ''))),
    classPairCosts: costsOf(ofClasses.afterOne),
    classTripleCosts: costsOf(ofClasses.afterTwo, 4),
    letterCosts: letterCosts(words.slice(MARKS)),
    savings: savings(),
  };
}
