// biome-ignore-start lint/suspicious/noControlCharactersInRegex: finding them is the point
const ESCAPE_CODES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]/g;
/** Controls, soft hyphens, zero-width spaces, direction overrides, byte-order marks and half surrogates. */
const INVISIBLE =
  /[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]/gu;
const LINE_BREAKS = /\r\n?|[\v\f\u2028\u2029]/g;
const NOT_PLAIN_ASCII = /[^\n -~]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: finding them is the point

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Text that is safe to show anywhere: composed accents, `\n` line ends, no escape codes or control characters. */
export function cleanText(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text;
  return cleanKeepingTabs(text).replaceAll('\t', ' ');
}

export function cleanKeepingTabs(text: string): string {
  return text
    .replace(LINE_BREAKS, '\n')
    .replace(ESCAPE_CODES, '')
    .replace(INVISIBLE, '')
    .replace(/[\xa0\u202f]/g, ' ')
    .normalize('NFC');
}

/** Clean text on one line, with single spaces. */
export function cleanLine(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return cleanText(text)
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim();
}

/** A user's value as a message shows it: quoted, clean and short. */
export function quoted(value: unknown, longest = 40): string {
  const whole = String(value);
  const shown = cleanLine(whole.slice(0, longest));
  return `"${shown}${whole.length > longest ? '…' : ''}"`;
}

export function straightApostrophes(text: string): string {
  return text.replace(/[‘’ʼ´`]/g, "'");
}

const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', ς: 'σ' };

/** The plain form of a lower-case letter: é gives e. A letter that has none (ß, й) stays as it is. */
export function plainLetter(letter: string): string {
  if (letter.length === 1 && letter < '\x80') return letter;
  const base = letter.normalize('NFD').charAt(0);
  return STROKED[base] ?? (/[a-zα-ω]/.test(base) ? base : letter);
}

/** `3 cards`, `1 card`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** `11,390,625`, whatever the locale. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `a, b and c`. */
export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Upper case for tiles and keys. A letter whose capital is longer stays as it is: SS would not fit the place of ß. */
export function upper(text: string): string {
  return text.replace(/./gu, (letter) =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
  );
}
