import { expect, test } from 'vitest';
import { Game, score } from './codebreaker.ts';

test('score takes arrays of numbers', () => {
  expect(score([1, 2, 2, 4], [4, 3, 2, 1])).toEqual([1, 2]);
});

test('a whole game', () => {
  const secret = [15, 2, 2, 10];
  const game = new Game().start('very_hard', { secret });
  expect(game.guess([2, 2, 1, 1])).toEqual([1, 1]);
  expect(() => game.guess([1, 2, 3])).toThrow(RangeError);
  expect(() => game.guess([1, 2, 3, 16])).toThrow(RangeError);
  const { position, symbol } = game.hint();
  expect(symbol).toBe(secret[position]);
  expect(() => game.hint()).toThrow(/no hints/);
  expect([game.secret, game.score, game.attemptsLeft, game.hintsLeft]).toEqual([undefined, 0, 24, 0]);
  game.guess(secret);
  expect([game.won, game.lost, game.secret, game.score, game.attemptsTaken]).toEqual([true, false, secret, 1440, 2]);
  expect(() => game.guess(secret)).toThrow(/over/);
  expect([game.restart().attemptsLeft, game.won]).toEqual([25, false]);
});
