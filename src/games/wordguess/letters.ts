import { ALPHABET, plainLetter } from '../../engine/text.ts';

export const MISSES_ALLOWED = 5;

/** A word's characters, each with the combining marks that follow it. */
export function cellsOf(word: string): string[] {
  return /^[ -~]*$/.test(word) ? word.split('') : (word.match(/\P{M}\p{M}*/gu) ?? []);
}

/** The guess that reveals a cell, or undefined for a cell that is no letter and shows from the start. */
export function letterOf(cell: string): string | undefined {
  if (cell < '\x80' && cell.length === 1) return cell >= 'a' && cell <= 'z' ? cell : undefined;
  const letter = /^\p{L}/u.exec(cell)?.[0];
  return letter && plainLetter(letter);
}

/** A word's cells, each letter as the guess that reveals it. */
export const folded = (word: string) => cellsOf(word).map((cell) => letterOf(cell) ?? cell);

/** The different letters of a word or pattern, in order of appearance. */
export function lettersOf(word: string): string[] {
  return [...new Set(cellsOf(word).flatMap((cell) => letterOf(cell) ?? []))];
}

const OTHER_ALPHABETS = ['ßæœðþ', 'абвгґдеёєжзиіїйклмнопрстуўфхцчшщъыьэюяђјљњћџ', 'αβγδεζηθικλμνξοπρστυφχψω'];

/** The keys that a word needs. They come as whole alphabets, so that they give away no single letter. */
export function alphabetFor(word: string): string {
  const letters = lettersOf(word);
  const needed = [ALPHABET, ...OTHER_ALPHABETS].filter((alphabet) => letters.some((it) => alphabet.includes(it)));
  return needed.join('') || ALPHABET;
}

/** A clue with the word blanked out, however its letter case and accents are written there. */
export function withoutWord(clue: string, word: string): string {
  const fold = (cell: string) => letterOf(cell.toLowerCase()) ?? cell.replace('’', "'");
  const wanted = cellsOf(word).map(fold);
  const cells = cellsOf(clue);
  const plain = cells.map(fold);
  const isLetter = (cell = '') => letterOf(cell) !== undefined;
  let shown = '';
  for (let at = 0; at < cells.length; at++) {
    // A word of one or two letters is inside too many others to be blanked there.
    const apart = wanted.length > 2 || !(isLetter(plain[at - 1]) || isLetter(plain[at + wanted.length]));
    const found = apart && wanted.every((letter, offset) => plain[at + offset] === letter);
    shown += found ? '___' : cells[at];
    if (found) at += wanted.length - 1;
  }
  return shown;
}
