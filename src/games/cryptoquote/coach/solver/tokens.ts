// Splits text into words and marks, in the same way for training and for solving.
import { MARK } from './format.ts';

/** An apostrophe belongs to a word only between letters: elsewhere it may as well be a quotation mark. */
const TOKEN = /[a-z]+(?:'[a-z]+)*|\d+(?:[.,]\d+)*|\.{2,}|-{2,}|[-.!?,;:()–—―…]/g;

function markOf(text: string, written: string, start: number): number {
  if (written === '.' || written === '!' || written === '?') return MARK.stop;
  if (written === ',') return MARK.comma;
  if (written === '-' && /^\w-\w$/.test(text.slice(start - 1, start + 2))) return MARK.hyphen;
  return /^\d/.test(written) ? MARK.number : MARK.pause;
}

/** Of several marks in a row, only the first is given. A line break is only a space: newspapers wrap anywhere. */
export function eachToken(text: string, visit: (token: string | number, start: number) => void): void {
  let afterMark = true;
  for (const { 0: written, index } of text.matchAll(TOKEN)) {
    const first = written.charCodeAt(0);
    const token = first >= 97 && first <= 122 ? written : markOf(text, written, index);
    const isMark = typeof token === 'number' && token !== MARK.number;
    if (!isMark || !afterMark) visit(token, index);
    afterMark = isMark;
  }
}

const DASH_AND_NAME = /(?:[.!?"”'\n]\s*[-–—―~]+|\s(?:--+|[–—―~]))\s*((?:[a-z][a-z']*(?:[-., ]+|$)){1,5})\s*$/;
const LONGEST_CREDIT = 80;

/** Where the name after a closing dash starts; the length of the text if there is none. */
export function authorStart(text: string): number {
  const from = Math.max(0, text.length - LONGEST_CREDIT);
  const match = DASH_AND_NAME.exec(text.slice(from));
  const name = match?.[1];
  if (!match || !name) return text.length;
  // A dash in mid-sentence, with a full stop to come, only leads to the end of the sentence.
  if (/^[^\S\n]/.test(match[0]) && /\.\s*$/.test(name)) return text.length;
  return text.lastIndexOf(name);
}
