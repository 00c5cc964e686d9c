import { badOption } from './errors.ts';
import { cleanLine, cleanText, grouped, plainLetter, quoted, straightApostrophes } from './text.ts';

/** A word for Word Guess, with the clue that its hint gives. */
export interface WordEntry {
  word: string;
  clue?: string;
}

/** A quotation for Cryptoquote. It may have several lines. */
export interface QuoteEntry {
  text: string;
  author?: string;
}

/** An entry in its standard form, or why it cannot be played: a phrase such as "has no letters". */
export type Checked<Entry> = { entry: Entry } | { fault: string };

export const LONGEST_WORD = 60;
const LONGEST_QUOTE = 2000;
const LONGEST_NOTE = 500;

/** A clue or an author. One of absurd length is shortened rather than costing the entry. */
function note(text = ''): string {
  const line = cleanLine(text);
  return line.length > LONGEST_NOTE ? cleanLine(`${line.slice(0, LONGEST_NOTE - 1)}…`) : line;
}

export function checkWord(written: string, writtenClue?: string): Checked<WordEntry> {
  // An underscore would look like a hidden letter.
  const word = /^[a-z]+$/.test(written)
    ? written
    : cleanLine(straightApostrophes(written).replaceAll('_', ' ').toLowerCase());
  if (!/[a-z]/.test(word) && !/\p{L}/u.test(word)) return { fault: 'has no letters' };
  if (word.length > LONGEST_WORD) return { fault: `is over ${LONGEST_WORD} characters long` };
  const clue = writtenClue && note(writtenClue);
  return { entry: clue ? { word, clue } : { word } };
}

export function checkQuote(written: string, writtenAuthor?: string): Checked<QuoteEntry> {
  const text = cleanText(written)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
  if (text.length > LONGEST_QUOTE) return { fault: `is over ${grouped(LONGEST_QUOTE)} characters long` };
  const plain = plainText(text);
  const english = plain.replace(/[^a-z]/g, '').length;
  const foreign = /[^\n -~]/.test(plain) ? plain.replace(/[a-z]|\P{L}/gu, '').length : 0;
  if (foreign > english) return { fault: 'is in another alphabet (only a to z can be enciphered)' };
  if (english === 0) return { fault: 'has no letters' };
  const author = note(writtenAuthor);
  return { entry: author ? { text, author } : { text } };
}

const SPELT_OUT: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ð: 'd', ĳ: 'ij', ﬁ: 'fi', ﬂ: 'fl' };

/** A quotation as it is enciphered: lower case, plain letters, straight apostrophes. */
export function plainText(text: string): string {
  return straightApostrophes(text.toLowerCase())
    .replace(/[^\n -~]/gu, (letter) => SPELT_OUT[letter] ?? plainLetter(letter))
    .replace(/([a-z])[\u0300-\u036f]+/g, '$1');
}

/** A word that a program gave, as a string or an entry. Throws if it cannot be played. */
export function wordFrom(given: unknown): WordEntry {
  return entryFrom(given, 'word', ['word', 'clue'], checkWord);
}

/** A quotation that a program gave, as a string or an entry. Throws if it cannot be played. */
export function quoteFrom(given: unknown): QuoteEntry {
  return entryFrom(given, 'quote', ['text', 'author'], checkQuote);
}

function entryFrom<Entry>(
  given: unknown,
  noun: string,
  [mainField, noteField]: [string, string],
  check: (main: string, note?: string) => Checked<Entry>,
): Entry {
  const fields: Record<string, unknown> = typeof given === 'object' ? { ...given } : { [mainField]: given };
  const main = fields[mainField];
  const aside = fields[noteField] ?? '';
  if (typeof main !== 'string' || typeof aside !== 'string') {
    throw badOption(`A ${noun} must be a string or { ${mainField}, ${noteField} } with string values.`);
  }
  const checked = check(main, aside);
  if ('fault' in checked) throw badOption(`The ${noun} ${quoted(main)} ${checked.fault}.`);
  return checked.entry;
}
