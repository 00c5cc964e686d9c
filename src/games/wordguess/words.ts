import { lazily, readDataJson } from '../../engine/data-files.ts';
import { checkOption, DIFFICULTIES, type Difficulty } from '../../engine/options.ts';

/** `data/words.json`, and `data/fair-words.json` with those that the coach wins. Definitions are apart, in a file for each first letter, so that a game loads few of them. */
export type WordsFile = Record<Difficulty, string[]>;

const loadWords = lazily(() => readDataJson<WordsFile>('words.json'));
const loadFairWords = lazily(() => readDataJson<WordsFile>('fair-words.json'));

export const LEVEL_OPTION = { type: 'choice', choices: DIFFICULTIES, about: 'how common the word is' } as const;

/** The built-in words of Word Guess in alphabetical order: all of them, or those of one level. */
export async function builtInWords(level?: Difficulty): Promise<string[]> {
  if (level !== undefined) checkOption('level', LEVEL_OPTION, level);
  const words = await loadWords();
  return (level ? [level] : DIFFICULTIES).flatMap((each) => words[each]).sort();
}

export async function wordsOfLevel(level: Difficulty, which: 'fair' | 'all'): Promise<readonly string[]> {
  return (await (which === 'fair' ? loadFairWords() : loadWords()))[level];
}

const definitions = new Map<string, () => Promise<Record<string, string>>>();

export async function definitionOf(builtInWord: string): Promise<string | undefined> {
  const file = `definitions-${builtInWord.charAt(0)}.json`;
  const load = definitions.get(file) ?? lazily(() => readDataJson<Record<string, string>>(file));
  definitions.set(file, load);
  return (await load())[builtInWord];
}
