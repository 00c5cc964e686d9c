import { expect, test } from 'vitest';
import { played, refusalOf } from '../../../tests/support/games.ts';
import { builtInWords } from './words.ts';

test.each([
  ['café', 'e', '___é'],
  ['cafe\u0301', 'É', '___é'],
  ['Käfig', 'a', '_ä___'],
  ['straße', 's', 's_____'],
  ['straße', 'ß', '____ß_'],
  ['łódź', 'l', 'ł___'],
  ['мой', 'и', '___'],
  ['мой', 'Й', '__й'],
  ['ISO9000', 'i', 'i__9000'],
  ['well-known', 'w', 'w___-___w_'],
  ['ice cream', 'c', '_c_ c____'],
  ['don’t', 't', "___'t"],
])('%s after %s shows %s', async (word, letter, pattern) => {
  expect((await played('wordguess', { word }, letter)).view.pattern).toBe(pattern);
});

test('the fifth miss loses', async () => {
  const game = await played('wordguess', { classic: 4 }, ...'qwerty');
  expect(game.view).toMatchObject({ pattern: 'r_t', missed: 'qwey', missesLeft: 1 });
  expect(game.result).toBeUndefined();
  game.play('u');
  expect([game.status, game.result, game.legalMoves]).toEqual(['lost', { answer: 'rat', misses: 5 }, []]);
});

test('a repeat or a non-letter costs nothing', async () => {
  const game = await played('wordguess', { word: 'café' }, 'e', 'x');
  expect(['é', 'X'].map((move) => refusalOf(game, move))).toEqual(['already-tried', 'already-tried']);
  for (const move of ['1', '', 'cat', '🙂']) expect(refusalOf(game, move)).toBe('not-a-letter');
});

test('the one hint is the clue, without the word', async () => {
  const game = await played(
    'wordguess',
    { word: { word: 'café', clue: 'A CAFE sells coffee; cafés are small' } },
    'hint',
  );
  expect(game.view).toMatchObject({ clue: 'A ___ sells coffee; ___s are small', missesLeft: 5, pattern: '____' });
  expect(refusalOf(game, 'hint')).toBe('no-hints-left');
});

test.each([undefined, 'Otter!'])('with the clue %s, the hint is the first hidden letter', async (clue) => {
  const { view } = await played('wordguess', { word: { word: 'otter', clue } }, 'o', 'hint');
  expect([view.pattern, view.clue]).toEqual(['ott__', undefined]);
});

test('legal moves can win a word in another alphabet', async () => {
  const game = await played('wordguess', { word: 'мой' });
  expect(game.legalMoves).toEqual(expect.arrayContaining([...'мой', 'hint']));
});

test.each(['easy', 'medium', 'hard'])('a built-in %s word is of its level and has a definition', async (level) => {
  const { result } = await played('wordguess', { level, seed: '1' }, 'quit');
  expect(await builtInWords(level)).toContain(result.answer);
  expect(result.clue).toMatch(/\w+/);
});
