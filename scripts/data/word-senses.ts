// Which meaning of a word a player thinks of first.
import type { Sense } from './wordnet.ts';

const LEX_FILE = { animal: 5, artifact: 6, body: 8, food: 13, object: 17, person: 18, plant: 20 };
const THINGS = new Set([
  LEX_FILE.animal,
  LEX_FILE.artifact,
  LEX_FILE.body,
  LEX_FILE.food,
  LEX_FILE.object,
  LEX_FILE.plant,
]);

/** WordNet's usage labels for archaisms and trade names. */
const ODD_USAGES = new Set(['noun:07087487', 'noun:06858649']);

function isCommonWord(word: string, { synset }: Sense): boolean {
  return (
    synset.words.includes(word) &&
    !synset.pointers.some(
      (pointer) =>
        pointer.symbol === '@i' ||
        (pointer.symbol === ';u' && ODD_USAGES.has(pointer.target) && (pointer.word ?? word) === word),
    )
  );
}

/**
 * The tagged texts are few and bookish, so small counts say little. These priors settle them: an early sense over a
 * late one, a thing over an action, and an animal over the person who is likened to it.
 */
function weigh(word: string, sense: Sense, all: readonly Sense[]): number {
  const { lexFile, partOfSpeech, pointers, words } = sense.synset;
  let weight = sense.count + 2 / sense.rank;
  // A synset lists its usual name first, and a sense with many links is a well-known one.
  if (words[0] === word) weight += 0.6;
  weight += Math.min(pointers.length, 10) / 25;
  // Out of context a word is read as a noun, though running text has more verbs.
  if (partOfSpeech === 'noun') weight *= THINGS.has(lexFile) && sense.rank <= 2 ? 1.8 : 1.1;
  if (partOfSpeech === 'adj') weight *= 1.3;
  if (lexFile === LEX_FILE.animal && sense.rank <= 2) weight *= 1.3;
  const isNickname = all.some(
    ({ synset, rank }) => synset.lexFile === LEX_FILE.animal && synset.words[0] === word && rank <= 2,
  );
  if (lexFile === LEX_FILE.person && isNickname && sense.count < 3) weight /= 2;
  if (pointers.some((pointer) => pointer.symbol === ';r' || pointer.symbol === ';c')) weight *= 0.85;
  return weight;
}

/** A sense that weighs less than this share of the best would mislead as a hint. */
const RUNNER_UP_SHARE = 0.5;

/** The senses that could fairly stand for the word, best first. Names, trade names and archaisms are left out. */
export function everydaySenses(word: string, senses: readonly Sense[]): Sense[] {
  const weighed = senses
    .filter((sense) => isCommonWord(word, sense))
    .map((sense) => ({ sense, weight: weigh(word, sense, senses) }))
    .sort((a, b) => b.weight - a.weight);
  const least = (weighed[0]?.weight ?? 0) * RUNNER_UP_SHARE;
  return weighed.filter(({ weight }) => weight >= least).map(({ sense }) => sense);
}
