import { type WordEntry, wordFrom } from '../../engine/entries.ts';
import { badOption } from '../../engine/errors.ts';
import { atMostOne, type Difficulty, type OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { quoted } from '../../engine/text.ts';
import { definitionOf, LEVEL_OPTION, wordsOfLevel } from './words.ts';

/** Where the word comes from. With none of these, it is a built-in word of medium level. */
export interface WordGuessOptions {
  /** How common the built-in word is. */
  level?: Difficulty;
  /** Draw from all the built-in words, and not only those that the coach wins. */
  anyWord?: boolean;
  /** One of the five classic words: any with `true`, or number 0 to 4. */
  classic?: boolean | number;
  /** The secret word, with a clue if you like. */
  word?: string | WordEntry;
  /** A list to draw the word from. */
  words?: readonly (string | WordEntry)[];
}

export const options: OptionSpecs<WordGuessOptions> = {
  level: LEVEL_OPTION,
  anyWord: { type: 'flag', about: 'any built-in word, even one that perfect play may lose' },
  classic: { type: 'other', reveals: true, about: 'one of the five classic words' },
  word: { type: 'other', reveals: true, placeholder: 'word', about: 'the secret word, for someone else to guess' },
  words: { type: 'words', reveals: true, about: 'draw the word from your own list' },
};

const CLASSIC_WORDS = ['cat', 'dad', 'dog', 'mom', 'rat'];

function classicWord(which: true | number, random: Random): string {
  if (which === true) return random.pick(CLASSIC_WORDS);
  const word = typeof which === 'number' && CLASSIC_WORDS[which];
  if (!word) throw badOption(`There is no classic word ${quoted(which)}: they are numbered 0 to 4.`);
  return word;
}

export async function deal(given: WordGuessOptions, random: Random): Promise<WordEntry> {
  atMostOne(given, ['classic', 'word', 'words', 'level']);
  const { classic = false, word, words, level = 'medium' } = given;
  if (classic !== false) return { word: classicWord(classic, random) };
  if (word !== undefined) return wordFrom(word);
  if (words) return random.pick(words.map(wordFrom));
  const drawn = random.pick(await wordsOfLevel(level, given.anyWord ? 'all' : 'fair'));
  return wordFrom({ word: drawn, clue: await definitionOf(drawn) });
}
