import { badOption } from '../../engine/errors.ts';
import type { Random } from '../../engine/random.ts';
import { ALPHABET, listed, quoted } from '../../engine/text.ts';

/** Cipher letters to plain letters: `{ x: 'e' }`. */
export type Letters = Record<string, string>;

export function isLetter(character: string): boolean {
  return character.length === 1 && character >= 'a' && character <= 'z';
}

/** `key` is the cipher letters for a to z. */
export function encipher(plain: string, key: string): string {
  return plain.replace(/[a-z]/g, (letter) => key.charAt(ALPHABET.indexOf(letter)));
}

export function plainFor(cipherLetter: string, key: string): string {
  return ALPHABET.charAt(key.indexOf(cipherLetter));
}

/** Every key in which no letter stands for itself is equally likely. */
export function randomKey(random: Random): string {
  for (;;) {
    const key = random.shuffled(ALPHABET);
    if (key.every((letter, at) => letter !== ALPHABET[at])) return key.join('');
  }
}

export function parsePermutation(written: string): string {
  const key = written.trim().toLowerCase();
  if (!/^[a-z]{26}$/.test(key)) {
    throw badOption(`A key is 26 letters, the cipher letters for a to z; ${quoted(written)} is not.`);
  }
  const missing = [...ALPHABET].filter((letter) => !key.includes(letter));
  if (missing.length > 0) throw badOption(`A key has each letter once, but this one lacks ${listed(missing)}.`);
  return key;
}

export function parseKey(written: string): string {
  const key = parsePermutation(written);
  const unchanged = [...ALPHABET].filter((letter, at) => key[at] === letter);
  if (unchanged.length > 0) {
    throw badOption(`No letter may stand for itself, but this key leaves ${listed(unchanged)} unchanged.`);
  }
  return key;
}

/** How often each letter occurs, in order of first appearance. */
export function letterCounts(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const letter of text) if (isLetter(letter)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

/** The letters of a text, commonest first; of equals, the first in the text. */
export function commonestFirst(text: string): string[] {
  return [...letterCounts(text)].sort(([, one], [, other]) => other - one).map(([letter]) => letter);
}

/** The cipher letter that stands for `plain` in `letters`, if any does. */
export function holderOf(plain: string, letters: Letters): string | undefined {
  return Object.keys(letters).find((cipherLetter) => letters[cipherLetter] === plain);
}

/** The solution so far: decoded letters in upper case, and the others as `blank` or as their cipher letter. */
export function decoded(cipher: string, letters: Letters, blank?: string): string {
  return cipher.replace(/[a-z]/g, (letter) => letters[letter]?.toUpperCase() ?? blank ?? letter);
}
