// Which words turn up near each other, in any order: what tells "the bird soars" from "the dirk soars".
import { COST_PER_BIT } from '../../src/games/cryptoquote/coach/solver/contract.ts';
import { MARK, MARKS, type Model } from '../../src/games/cryptoquote/coach/solver/format.ts';
import { SOURCE } from './model-corpus.ts';
import type { Vocabulary } from './model-vocabulary.ts';
import { baseForms } from './word-forms.ts';
import type { Sense, Synset } from './wordnet.ts';

/** A topic is the rank of a base form, if it is below this. */
const TOPICS = 24_000;
const PASSAGE_WORDS = 13;
/** A word in more passages than this goes with everything. */
const MOST_PASSAGES = 2500;
/** Added to both the seen and the expected count, so that one chance meeting proves little. */
const DOUBT = 0.7;
const LEAST_BITS = 1.25;

/** By rank; 0 for none. */
export function topicsOf({ words, ranks }: Vocabulary, senses: Map<string, Sense[]>): Uint16Array {
  return Uint16Array.from(words, (word, rank) => {
    if (word.length < 3) return 0;
    const base = baseForms(word.replace(/'s$/, '')).find((form) => form !== word && senses.has(form));
    const topic = ranks.get(base ?? word) ?? rank;
    return topic < TOPICS ? topic : 0;
  });
}

/** A sentence or part of one; or a meaning's words, gloss, opposites and broader kinds. */
function passagesOf(text: Text, synsets: Map<string, Synset>, { ranks }: Vocabulary, topics: Uint16Array): number[][] {
  const passages: number[][] = [];
  let passage: number[] = [];
  const add = (rank: number) => {
    const topic = topics[rank] ?? 0;
    if (topic >= MARKS && !passage.includes(topic)) passage.push(topic);
  };
  const close = () => {
    if (passage.length > 1) passages.push(passage);
    passage = [];
  };
  text.tokens.forEach((rank, place) => {
    const source = text.sources[place];
    if (source === SOURCE.glosses || source === SOURCE.names || source === SOURCE.oldSpeeches) return;
    if (rank === MARK.stop || passage.length >= PASSAGE_WORDS) close();
    add(rank);
  });
  for (const { words, gloss, pointers } of synsets.values()) {
    close();
    const related = pointers.filter(({ symbol }) => symbol === '!' || symbol === '@');
    const parts = [...words, gloss, ...related.map(({ target }) => synsets.get(target)?.words[0])];
    for (const word of parts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? [])
      add(ranks.get(word) ?? MARK.unknown);
  }
  return passages;
}

interface Text {
  tokens: Int32Array;
  sources: Uint8Array;
}

/** The pointwise mutual information of pairs of topics, each listed under its rarer one. */
export function findLinks(
  text: Text,
  synsets: Map<string, Synset>,
  vocabulary: Vocabulary,
  topics: Uint16Array,
): Pick<Model, 'linkStarts' | 'linkTopics' | 'linkGains'> {
  const passages = passagesOf(text, synsets, vocabulary, topics);
  const having = Array.from({ length: TOPICS }, (): number[][] => []);
  for (const passage of passages) for (const topic of passage) having[topic]?.push(passage);
  const linkStarts = new Uint32Array(TOPICS + 1);
  const linked: number[] = [];
  const gains: number[] = [];
  const met = new Int32Array(TOPICS);
  having.forEach((own, topic) => {
    const others: number[] = [];
    for (const passage of own.length > MOST_PASSAGES ? [] : own) {
      for (const other of passage) {
        if (other >= topic) continue;
        met[other] = (met[other] ?? 0) + 1;
        if (met[other] === 2) others.push(other);
      }
    }
    for (const other of Uint16Array.from(others).sort()) {
      const count = having[other]?.length ?? 0;
      const expected = (1.3 * own.length * count) / passages.length;
      const gain = Math.log2(((met[other] ?? 0) + DOUBT) / (expected + DOUBT));
      if (count > MOST_PASSAGES || gain < LEAST_BITS) continue;
      linked.push(other);
      gains.push((Math.round(2 * gain) * COST_PER_BIT) / 2);
    }
    met.fill(0, 0, topic);
    linkStarts[topic + 1] = linked.length;
  });
  return { linkStarts, linkTopics: Uint16Array.from(linked), linkGains: Uint8Array.from(gains) };
}
