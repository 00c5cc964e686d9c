import { expect, test } from 'vitest';
import { played, refusalOf } from '../../../tests/support/games.ts';
import { score } from './codes.ts';

test.each(
  Object.entries({
    1224: '1234=3,0 1111=1,0 6522=1,1 3232=1,1 4321=1,2 5234=2,0 1223=3,0 2222=2,0',
    4566: '1234=0,1 1111=0,0 6522=1,1 4446=2,0 4566=4,0 5466=2,2',
    1112: '1234=1,1 1111=3,0 6522=1,0 1223=1,1 1121=2,2 5234=0,1',
    1234: '1111=1,0',
  }),
)('code %s answers %s', (code, answers) => {
  const guesses = answers.split(' ').map((answer) => answer.slice(0, 4));
  expect(guesses.map((guess) => `${guess}=${score(code, guess)}`).join(' ')).toBe(answers);
});

test.each([
  ['easy', 6, 3, 10, 3],
  ['medium', 6, 4, 10, 1],
  ['hard', 6, 6, 20, 1],
  ['very_hard', 15, 4, 25, 1],
  ['gosu', 15, 6, 35, 0],
  ['mlg', 6, 4, 1, 0],
])('level %s', async (level, symbols, pegs, attemptsLeft, hintsLeft) => {
  expect((await played('codebreaker', { level })).view).toMatchObject({
    level,
    symbols,
    pegs,
    attemptsLeft,
    hintsLeft,
  });
});

test.each([
  [['1224'], 260],
  [['1 1 1 1', 'hint', '1,2,2,4'], 216],
  [['quit'], 0],
  [Array(10).fill('1111'), 0],
])('%j scores %i', async (moves, points) => {
  expect((await played('codebreaker', { secret: '1224' }, ...moves)).result).toMatchObject({
    answer: '1224',
    score: points,
  });
});

test('a wrong length or an unknown symbol uses no attempt', async () => {
  const game = await played('codebreaker', {});
  expect(['123', '1237', ''].map((move) => refusalOf(game, move))).toEqual([
    'wrong-length',
    'unknown-symbol',
    'wrong-length',
  ]);
});

test('hints show each position once, in an order that varies between puzzles', async () => {
  const orders = new Set();
  for (const seed of 'abcdefgh') {
    const game = await played('codebreaker', { level: 'easy', secret: '516', seed }, 'hint', 'hint', 'hint');
    const { revealed, attemptsLeft } = game.view;
    expect(revealed.map(({ position, symbol }) => `${position}:${symbol}`).sort()).toEqual(['0:5', '1:1', '2:6']);
    expect([attemptsLeft, refusalOf(game, 'hint')]).toEqual([10, 'no-hints-left']);
    orders.add(JSON.stringify(revealed));
  }
  expect(orders.size).toBeGreaterThan(1);
});
