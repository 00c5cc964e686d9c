import { plainText } from '../../../engine/entries.ts';
import { badOption, HunchboxError } from '../../../engine/errors.ts';
import { cleanText, grouped, quoted } from '../../../engine/text.ts';
import { holderOf, isLetter, type Letters } from '../cipher.ts';
import { wordsOf } from './analysis.ts';

/** `{ x: 't' }`, `'x=t'`, `'D equals M'`, or a list of such strings. The cipher letter comes first. */
export type Clues = Letters | string | readonly string[];

const LONGEST_CRYPTOGRAM = 10_000;

/** A cryptogram from elsewhere. */
export interface Pasted {
  /** As written, less its clues. */
  written: string;
  /** As the solver takes it. */
  cipher: string;
  clues: Letters;
}

/** A column may wrap anywhere in a clue, and a typist may double a space. */
const GAP = String.raw`\s{1,4}`;
const MEANS = String.raw`(?:\s{0,4}=\s{0,4}|${GAP}(?:equals|represents|stands${GAP}for)${GAP})`;
const PAIR = String.raw`(?:["“](?=.["”]))?\b([a-z])["”]?${MEANS}["“]?([a-z])\b(?:(?<=["“].)["”])?`;
const LABEL = String.raw`(?:today['’]?s${GAP})?(?:\w{0,9}(?:crypto|cipher)\w{0,9}${GAP})?(?:clue|hint)s? ?[-:–—]?\s{0,4}`;
/** A clue as a newspaper prints it, with its label and brackets: `(Today's Cryptoquip Clue: D equals M.)` */
const PRINTED_CLUE = new RegExp(String.raw`[(\[]?(?:${LABEL})?${PAIR}(?:,| and\b)?\.?[)\]]?`, 'gi');

function pairsIn(text: string): [string, string][] {
  return [...text.toLowerCase().matchAll(new RegExp(PAIR, 'g'))].map(([, from = '', to = '']) => [from, to]);
}

function pairsOf(clues: unknown): [string, string][] {
  if (Array.isArray(clues)) return clues.flatMap((clue) => pairsOf(String(clue)));
  if (typeof clues === 'object' && clues) return pairsOf(Object.entries(clues).map(([from, to]) => `${from}=${to}`));
  const typed = String(clues).replace(/\s+/g, ' ');
  if (/[^\s,;]/.test(typed.replace(PRINTED_CLUE, '')))
    throw badOption(`${quoted(clues)} is not a clue. Write x=t, or "X equals T".`);
  return pairsIn(typed);
}

function agreedClues(pairs: [string, string][], cipher: string): Letters {
  const clues: Letters = {};
  for (const [from, to] of pairs) {
    const rival = clues[from] ? from : holderOf(to, clues);
    if (rival && (rival !== from || clues[from] !== to)) {
      throw new HunchboxError('conflict', `The clues ${rival}=${clues[rival]} and ${from}=${to} cannot both be true.`);
    }
    if (!cipher.includes(from))
      throw badOption(
        `The clue ${from}=${to} is for ${from}, which is not in the text. The cipher letter comes first.`,
      );
    clues[from] = to;
  }
  return clues;
}

function checkWordBreaks(cipher: string): void {
  const words = wordsOf(cipher);
  const letters = words.join('').length;
  if (letters === 0) throw badOption('The text has no letters from a to z, so there is nothing to solve.');
  const needsBreaks = 'The solver needs the spaces between the real words.';
  if (letters >= 24 && letters / words.length > 16) throw badOption(`The text has no word breaks. ${needsBreaks}`);
  const blocks = words.slice(0, -1);
  const inBlocks = blocks.length >= 4 && blocks.every((word) => word.length === 5) && (words.at(-1)?.length ?? 0) <= 5;
  if (inBlocks && !/[,'!?]/.test(cipher))
    throw badOption(`The text is in five-letter blocks, not words. ${needsBreaks}`);
}

export function parsePasted(text: unknown, clues: Clues = {}): Pasted {
  if (typeof text !== 'string') throw badOption('The cryptogram must be a string.');
  if (text.length > LONGEST_CRYPTOGRAM) {
    throw badOption(`The text has ${grouped(text.length)} characters; the limit is ${grouped(LONGEST_CRYPTOGRAM)}.`);
  }
  const clean = cleanText(text);
  const written = clean.replace(PRINTED_CLUE, '').trim();
  const cipher = plainText(written);
  checkWordBreaks(cipher);
  return { written, cipher, clues: agreedClues([...pairsOf(clues), ...pairsIn(clean)], cipher) };
}

/** The text as written, with its capitals and punctuation, but deciphered. */
export function deciphered(written: string, letters: Letters): string {
  return written.replace(/\p{L}/gu, (character) => {
    const plain = [...plainText(character)].map((letter) => (isLetter(letter) ? letters[letter] : letter)).join('');
    return character === character.toLowerCase() ? plain : plain.toUpperCase();
  });
}
