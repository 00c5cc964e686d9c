import { createHash } from 'node:crypto';

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+(?:'[a-z]+)*/g) ?? [];

/** Depends on the letters alone, so a change to the tidying rules keeps ratings and the daily schedule valid. */
export const hashQuote = (text: string): string =>
  createHash('sha256').update(lettersOf(text)).digest('hex').slice(0, 8);

/** Joins hard-wrapped lines and regularises spacing and punctuation. Never adds or removes a letter. */
export function tidyQuote(lines: readonly string[]): string {
  return lines
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/ ?-{2,} ?| - ?|- /g, ' - ')
    .replace(/ ([,;:.!?])/g, '$1')
    .replace(/([,;:!?])(?=[A-Za-z])/g, '$1 ')
    .trim()
    .replace(/[A-Za-z]$/, '$&.');
}

/**
 * Whether a tidied text is whole sentences of puzzle length. Digits are out because a cipher leaves them bare, and
 * lone letters (the "n." of a mock definition) because solvers count on a one-letter word being "a" or "I".
 */
export function isWellFormed(text: string): boolean {
  return (
    text.length >= 30 &&
    text.length <= 160 &&
    lettersOf(text).length >= 25 &&
    /^[A-Z][A-Za-z ,;:.!?'"-]*[.!?]['"]?$/.test(text) &&
    !/\.\.|[,;:][,;:.]|[a-z][A-Z]|[a-z]\.[A-Za-z]/.test(text) &&
    wordsOf(text).every((word) => word.length > 1 || word === 'a' || word === 'i') &&
    text.split('"').length % 2 === 1
  );
}
