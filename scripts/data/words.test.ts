import { describe, expect, test } from 'vitest';
import { MAX_DEFINITION_LENGTH } from './definitions.ts';
import { isUnfitText, isUnfitWord } from './offensive.ts';
import { givesAway } from './word-forms.ts';
import { WRITTEN_HINTS } from './word-hints.ts';
import { buildWords, type WordEntry } from './words.ts';

const entries = buildWords();
const hints = new Map(entries.map(({ word, definition }) => [word, definition]));
const where = (isWrong: (entry: WordEntry) => boolean) => entries.filter(isWrong);
const present = (words: string) => words.split(' ').filter((word) => hints.has(word));

describe('the word list', () => {
  test('has at least 15,000 words, and thousands at each level', () => {
    expect(entries.length).toBeGreaterThanOrEqual(15_000);
    for (const level of ['easy', 'medium', 'hard']) {
      expect(where((entry) => entry.level === level).length).toBeGreaterThan(4000);
    }
  });

  test('is sorted, without repeats, and the same every time', { timeout: 60_000 }, () => {
    expect(entries.map(({ word }) => word)).toEqual([...hints.keys()].sort());
    expect(buildWords()).toEqual(entries);
  });

  test('holds base forms of 4 to 12 letters', () => {
    expect(where(({ word }) => !/^[a-z]{4,12}$/.test(word))).toEqual([]);
    expect(present('glasses walked tallest bigger mice children sang shook written')).toEqual([]);
  });

  test('leaves out what is unfit for a classroom', () => {
    expect(present('midget cripple harlot genocide noose suicide moron brothel heroin spastic sleaziness')).toEqual([]);
    expect(where(({ word, definition }) => isUnfitWord(word) || isUnfitText(definition))).toEqual([]);
  });

  test('keeps innocent words that the public lists name', () => {
    const innocent = 'banana black church color fairy fire knife tongue butter swallow cockpit';
    expect(present(innocent).join(' ')).toBe(innocent);
  });
});

describe('the hints', () => {
  test('are one short, whole phrase', () => {
    expect(where(({ definition }) => definition.length > MAX_DEFINITION_LENGTH)).toEqual([]);
    expect(where(({ definition }) => /[^ -~]|["();]|^ | {2}|[ ,:]$|e\.g\./.test(definition))).toEqual([]);
    expect(where(({ definition }) => / (?:a|an|the|and|or|especially)$/.test(definition))).toEqual([]);
  });

  test('never give the word away', () => {
    expect(where(({ word, definition }) => definition.toLowerCase().includes(word))).toEqual([]);
    expect(where(({ word, definition }) => givesAway(word, definition))).toEqual([]);
  });

  test.each([
    ['tiger', /feline/],
    ['mouse', /rodent/],
    ['turkey', /bird/],
    ['lemon', /fruit/],
    ['chair', /seat/],
    ['plant', /roots/],
  ])('give the everyday sense of %s', (word, sense) => {
    expect(hints.get(word)).toMatch(sense);
  });

  test('use every written hint', () => {
    expect([...WRITTEN_HINTS].filter(([word, hint]) => hints.get(word) !== hint)).toEqual([]);
  });
});

test.each([
  ['baker', 'someone who bakes', true],
  ['happiness', 'the state of being happy', true],
  ['unkind', 'not kind', true],
  ['thief', 'one of a band of thieves', true],
  ['theory', 'the best explanation so far', false],
])('givesAway(%s, %s) is %s', (word, text, expected) => {
  expect(givesAway(word, text)).toBe(expected);
});
