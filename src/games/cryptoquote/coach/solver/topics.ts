// Credit for words that belong together, however far apart they stand.
import type { Model } from './format.ts';

/** How many different words on either side a word is compared with. */
const REACH = 16;
const ROW = 2 * REACH + 1;

/** The word pairs have already counted part of a link, and both of its words claim it. */
const TRUST_IN_LINKS = 0.7;

function linkGain({ linkStarts, linkTopics, linkGains }: Model, one: number, other: number): number {
  const [rarer, commoner] = one > other ? [one, other] : [other, one];
  if (commoner === 0) return 0;
  let low = linkStarts[rarer] ?? 0;
  let high = linkStarts[rarer + 1] ?? 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = (linkTopics[middle] ?? 0) - commoner;
    if (order === 0) return linkGains[middle] ?? 0;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** The links among a puzzle's different words, kept up to date as their readings change. */
export class Topics {
  private readonly model: Model;
  private readonly topics: Uint16Array;
  /** A row for each word, of its links with the words within reach. */
  private readonly gains: Uint8Array;

  constructor(model: Model, words: number) {
    this.model = model;
    this.topics = new Uint16Array(words);
    this.gains = new Uint8Array(words * ROW);
  }

  set(word: number, id: number): void {
    const { topics, gains, model } = this;
    const topic = model.topics[id] ?? 0;
    if (topics[word] === topic) return;
    topics[word] = topic;
    for (let other = Math.max(0, word - REACH); other <= Math.min(topics.length - 1, word + REACH); other++) {
      const gain = linkGain(model, topic, topics[other] ?? 0);
      gains[word * ROW + REACH + other - word] = gain;
      gains[other * ROW + REACH + word - other] = gain;
    }
  }

  /** Only each word's strongest link counts, since its others mostly repeat the news. */
  gain(): number {
    const { topics, gains } = this;
    let total = 0;
    for (let word = 0; word < topics.length; word++) {
      if (topics[word] === 0) continue;
      let strongest = 0;
      for (let at = word * ROW; at < (word + 1) * ROW; at++) strongest = Math.max(strongest, gains[at] ?? 0);
      total += strongest;
    }
    return Math.round(total * TRUST_IN_LINKS);
  }
}
