import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { AUTHORS, findAuthor } from './authors.ts';
import { parseFortune } from './fortunes.ts';
import { DROPPED } from './quote-drops.ts';
import { withoutNearDuplicates } from './quote-duplicates.ts';
import { isWellFormed, tidyQuote } from './quote-text.ts';
import { makeWordCheck } from './quote-words.ts';
import { buildQuotes, candidateQuotes, MAX_PER_AUTHOR } from './quotes.ts';

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

const quotes = buildQuotes();
const hashes = quotes.map(({ hash }) => hash);
const candidates = candidateQuotes().map(({ hash }) => hash);
const hasGoodWords = makeWordCheck();

describe('the built-in quotations', () => {
  test('number 1,482, the same on every build', () => {
    expect(quotes).toHaveLength(1482);
    expect(buildQuotes()).toEqual(quotes);
  });

  // If this fails, a filter or the source has changed: read the new candidates before updating the digest.
  test('come only from the candidates that were read', () => {
    expect(candidates).toHaveLength(2446);
    expect(sha256(candidates.join(' ')).slice(0, 16)).toBe('71de5af938b9a9f0');
  });

  test('are sorted by a unique hash of their letters', () => {
    expect(hashes).toEqual([...new Set(hashes)].sort());
    expect(hashes).toEqual(quotes.map(({ text }) => sha256(text.toLowerCase().replace(/[^a-z]/g, '')).slice(0, 8)));
  });

  test.each<[string, (text: string) => boolean]>([
    ['have 30 to 160 printable ASCII characters', (text) => /^[ -~]{30,160}$/.test(text)],
    ['have at least 25 letters', (text) => text.replace(/[^a-z]/gi, '').length >= 25],
    ['start and end as sentences', (text) => /^[A-Z].*[.!?]['"]?$/.test(text)],
    ['are tidily spaced', (text) => !/ {2}|--| [,;:.!?]|\S- | -\S|[,;:.!?][a-z]/i.test(text)],
    ['have no one-letter word but "a" and "I"', (text) => !/(?<![a-z'])[b-hj-z](?![a-z'])/i.test(text)],
    ['are well spelt and clean', hasGoodWords],
  ])('%s', (_promise, holds) => {
    expect(quotes.filter(({ text }) => !holds(text))).toEqual([]);
  });

  test('hold no near-duplicates', () => {
    expect(withoutNearDuplicates(quotes.toReversed())).toHaveLength(quotes.length);
  });

  test('quote exactly the allowed authors, none for more than 5% of the whole', () => {
    expect(new Set(quotes.map(({ author }) => author))).toEqual(new Set(AUTHORS.map(({ name }) => name)));
    const counts = AUTHORS.map(({ name }) => quotes.filter(({ author }) => author === name).length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(Math.min(MAX_PER_AUTHOR, 0.05 * quotes.length));
  });

  test('leave out the dropped entries, each of which is a candidate and is listed once', () => {
    const dropped = Object.values(DROPPED).flat();
    expect(new Set(dropped).size).toBe(dropped.length);
    expect(dropped.filter((hash) => hashes.includes(hash) || !candidates.includes(hash))).toEqual([]);
  });
});

describe('authors', () => {
  test('died before 1950, or are proverbs', () => {
    expect(
      AUTHORS.filter(({ name, died }) => (died === undefined ? !name.endsWith(' proverb') : died >= 1950)),
    ).toEqual([]);
  });

  test('share no name or alias', () => {
    for (const { name, aliases = [] } of AUTHORS) {
      for (const alias of [name, ...aliases]) expect(findAuthor(alias)).toBe(name);
    }
  });

  test.each([
    ['Wm. Shakespeare, "Hamlet"', 'William Shakespeare'],
    ['G.K. Chesterton', 'G. K. Chesterton'],
    ['Quintus Horatius Flaccus (Horace)', 'Horace'],
    ['Garfield', undefined],
    ["Karl Marx's Mother", undefined],
    ['Ancient Simian Proverb', undefined],
  ])('the credit %s names %s', (credit, name) => {
    expect(findAuthor(credit)).toBe(name);
  });
});

describe('reading the source', () => {
  test.each(['\t\t-- A. Writer', '  ~ A. Writer', ' A. Writer'])('finds the credit in %j', (line) => {
    expect(parseFortune(`\nOne\ntwo.\n${line}\n`)).toEqual({ lines: ['One', 'two.'], credit: 'A. Writer' });
  });

  test.each(['', 'One\ntwo.', '-- A. Writer'])('finds no credited fortune in %j', (entry) => {
    expect(parseFortune(entry)).toBeUndefined();
  });

  test.each([
    [['One  two', '\tthree.'], 'One two three.'],
    [['One--two -- three- four'], 'One - two - three - four.'],
    [['"One ,two well-made things !"'], 'One, two well-made things!'],
  ])('tidies %j', (lines, text) => {
    expect(tidyQuote(lines)).toBe(text);
  });

  test.each([
    'Too short to solve.',
    'this one starts in the middle of a sentence.',
    'This one trails away before it has finished...',
    'This one leaves the number 42 in plain sight.',
    'This one opens a "quotation and never shuts it.',
    'Puzzle, n. This one has a lone letter in it.',
  ])('rejects the form of %j', (text) => {
    expect(isWellFormed(text)).toBe(false);
  });

  test('accepts contractions and both spellings, but no typo or obscenity', () => {
    expect(hasGoodWords("It's the colour and the color we didn't see.")).toBe(true);
    expect(hasGoodWords('We recieve a letter.')).toBe(false);
    expect(hasGoodWords('The bastard left.')).toBe(false);
  });

  test('keeps the first of two wordings, and a different sentence on the same theme', () => {
    const first = { text: 'The old cat sleeps on the warm mat all day.' };
    const other = { text: 'All day the mat is warm, and the cat is old.' };
    expect(withoutNearDuplicates([first, { text: 'The old cat sleeps on the mat.' }, other])).toEqual([first, other]);
  });
});
