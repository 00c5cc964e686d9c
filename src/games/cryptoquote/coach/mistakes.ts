import { decoded, type Letters } from '../cipher.ts';
import { type Analysis, fitting } from './analysis.ts';

/** A player's letter that leaves a word with no way to finish it. */
export interface DeadEnd {
  letter: string;
  /** `"qzx" reads TQ-, and no word fits that` */
  evidence: string;
  /** How many of the word's letters are still blank. */
  blanks: number;
}

/** The dictionary has every letter, as an initial. A person knows only these as words. */
const LONE_WORDS = ['a', 'i'];

/**
 * Finds a word that one of the `suspects` makes impossible. A word that was already outside the dictionary with just
 * the other letters, such as a name, proves nothing.
 */
export function findDeadEnd({ words, answer }: Analysis, shown: Letters, suspects: string[]): DeadEnd | undefined {
  const trusted = Object.fromEntries(Object.entries(shown).filter(([letter]) => !suspects.includes(letter)));
  for (const word of words) {
    const inWord = [...new Set(word.cipher)].filter((letter) => suspects.includes(letter));
    const reads = decoded(word.cipher, answer).toLowerCase();
    const isLone = LONE_WORDS.includes(reads);
    const isDead = (known: Letters) =>
      !fitting(word, known, '').some((fit) => !isLone || LONE_WORDS.includes(fit.word));
    if (inWord.length === 0 || !word.like.some((like) => like.word === reads) || !isDead(shown) || isDead(trusted))
      continue;
    const alone = inWord.find((letter) => isDead({ ...trusted, [letter]: shown[letter] ?? '' }));
    const seen = decoded(word.cipher, shown, '-');
    return {
      letter: alone ?? inWord[0] ?? '',
      evidence: `"${word.cipher}" reads ${seen}, and ${isLone ? 'a one-letter word is A or I' : 'no word fits that'}`,
      blanks: seen.split('-').length - 1,
    };
  }
  return undefined;
}
