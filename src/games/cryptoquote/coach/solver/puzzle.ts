// A cryptogram as the search sees it. Cipher letters are renumbered by first appearance, so no key can matter.
import { type Letters, letterCounts } from '../../cipher.ts';
import { BLANK } from './costs.ts';
import { APOSTROPHE, codesOf, MARK, MARKS, textOf } from './format.ts';
import { authorStart, eachToken } from './tokens.ts';

/** By the number of a cipher letter, the code of its plain letter or `BLANK`. An apostrophe stands for itself. */
export type Key = Uint8Array;
const KEY_SIZE = 27;

export interface CipherWord {
  /** The numbers of its cipher letters. */
  codes: Uint8Array;
  /** A bit for each of them. */
  mask: number;
  /** Its token: the marks come first, and then the different words. */
  token: number;
  /** Where it occurs among the puzzle's tokens. */
  places: number[];
  isName: boolean;
}

export interface Puzzle {
  /** In order of first appearance. */
  cipherLetters: string[];
  words: CipherWord[];
  /** Starts with two stops, so that every word has two tokens before it. */
  tokens: number[];
  /** Where each token starts in the text. */
  starts: number[];
}

interface Written {
  token: string | number;
  start: number;
}

function tokensOf(cipher: string, nameStart: number): Written[] {
  const written: Written[] = [];
  const close = (token: number) => {
    while (typeof written.at(-1)?.token === 'number' && written.at(-1)?.token !== MARK.number) written.pop();
    written.push({ token, start: -1 });
  };
  eachToken(cipher.slice(0, nameStart), (token, start) => written.push({ token, start }));
  close(MARK.stop);
  if (nameStart === cipher.length) return written;
  written.push({ token: MARK.author, start: -1 });
  eachToken(cipher.slice(nameStart), (token, start) => {
    if (typeof token === 'string') written.push({ token, start: nameStart + start });
  });
  close(MARK.stop);
  return written;
}

const OPENING = 60;
const WORDS_FOR_A_LETTER = 6;
/** A longer run of letters is no word, and its start shows that well enough. */
export const LONGEST_WORD = 30;

/** The opening, and enough words with their neighbours to settle each letter: the rest would only take time. */
function excerpt(whole: Written[]): Written[] {
  const written = whole.map(({ token, start }) => ({
    token: typeof token === 'string' ? token.slice(0, LONGEST_WORD) : token,
    start,
  }));
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const telling = written.map(({ token }, at) => {
    if (typeof token !== 'string' || seen.has(token)) return at < OPENING;
    seen.add(token);
    const letters = [...letterCounts(token).keys()];
    for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    return at < OPENING || letters.some((letter) => (counts.get(letter) ?? 0) <= WORDS_FOR_A_LETTER);
  });
  const kept = (at: number) => telling[at - 1] || telling[at] || telling[at + 1];
  return written.flatMap((one, at) => (kept(at) ? [one] : kept(at - 1) ? [{ token: MARK.unknown, start: -1 }] : []));
}

export function parsePuzzle(cipher: string, extent: 'whole' | 'excerpt'): Puzzle {
  const cipherLetters = [...letterCounts(cipher).keys()];
  const nameStart = authorStart(cipher);
  const written = tokensOf(cipher, nameStart);
  const words = new Map<string, CipherWord>();
  const tokens: number[] = [MARK.stop, MARK.stop];
  const starts = [-1, -1];
  for (const { token, start } of extent === 'whole' ? written : excerpt(written)) {
    starts.push(start);
    if (typeof token === 'number') {
      tokens.push(token);
      continue;
    }
    let word = words.get(token);
    if (!word) {
      const codes = Uint8Array.from(token, (letter) => (letter === "'" ? APOSTROPHE : cipherLetters.indexOf(letter)));
      const mask = codes.reduce((bits, code) => bits | (1 << code), 0) & ~(1 << APOSTROPHE);
      word = { codes, mask, token: MARKS + words.size, places: [], isName: start >= nameStart };
      words.set(token, word);
    }
    word.places.push(tokens.length);
    tokens.push(word.token);
  }
  return { cipherLetters, words: [...words.values()], tokens, starts };
}

export function keyOf({ cipherLetters }: Puzzle, letters: Letters): Key {
  const key = new Uint8Array(KEY_SIZE).fill(BLANK);
  key[APOSTROPHE] = APOSTROPHE;
  cipherLetters.forEach((letter, number) => {
    key[number] = codesOf(letters[letter] ?? '')[0] ?? BLANK;
  });
  return key;
}

export function lettersOf({ cipherLetters }: Puzzle, key: Key): Letters {
  const plain = textOf(key);
  return Object.fromEntries(cipherLetters.map((letter, number) => [letter, plain.charAt(number)]));
}

/** Writes the word as the key reads it at the start of `plain`. */
export function decode({ codes }: CipherWord, key: Key, plain: Uint8Array): void {
  for (let at = 0; at < codes.length; at++) plain[at] = key[codes[at] ?? 0] ?? 0;
}

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}
