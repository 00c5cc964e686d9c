import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played, refusalOf } from '../../../tests/support/games.ts';
import { seededRandom } from '../../engine/random.ts';
import { randomKey } from './cipher.ts';
import { rankFor } from './rules.ts';

const key = 'bcdefghijklmnopqrstuvwxyza';
const puzzle = { quote: { text: 'Go see!', author: 'A guide' }, key };

test('letters are swapped, accents are dropped, and the rest stays', async () => {
  const { view } = await played('cryptoquote', { quote: 'Café’s 2  Straße,\nŒuf', key });
  expect(view.cipher).toBe("dbgf't 2  tusbttf,\npfvg");
});

test('no letter enciphers to itself, and no two alike', () =>
  fc.assert(
    fc.asyncProperty(fc.string(), async (seed) => {
      const quote = 'abcdefghijklmnopqrstuvwxyz';
      const { cipher } = (await played('cryptoquote', { quote, key: randomKey(seededRandom(seed)) })).view;
      const dealt = await played('cryptoquote', { seed }, 'quit');
      const plain = dealt.result.answer.toLowerCase();
      expect([...dealt.view.cipher].filter((letter, at) => letter === plain[at]).join('')).not.toMatch(/[a-z]/);
      expect(new Set(cipher).size).toBe(26);
      expect([...cipher].filter((letter, at) => letter === quote[at])).toEqual([]);
    }),
  ));

test('a plain letter moves to its new holder, and can be cleared', async () => {
  const game = await played('cryptoquote', puzzle, 'h=e', 'F E');
  expect([game.view.guesses, game.moves]).toEqual([{ f: 'e' }, ['h=e', 'f=e']]);
  game.play('f=');
  expect(game.view.guesses).toEqual({});
});

test('a hint fixes the commonest letter not yet right, then the first in the text', async () => {
  const game = await played('cryptoquote', puzzle, 't=e', 'hint');
  expect([game.view.given, game.view.guesses]).toEqual([{ f: 'e' }, {}]);
  game.play('h=g');
  game.play('hint');
  expect(game.view.given).toEqual({ f: 'e', p: 'o' });
  expect(['f=a', 't=e'].map((move) => refusalOf(game, move))).toEqual(['letter-given', 'letter-given']);
  game.play('t=s');
  expect(game.result).toEqual({ answer: 'Go see!', author: 'A guide', wrongGuesses: 3, rank: 'Master' });
});

test.each([
  ['z=e', 'not-in-puzzle'],
  ['h=1', 'not-a-letter'],
  ['!=a', 'not-a-letter'],
  ['hello', 'bad-move'],
])('%s is refused as %s', async (move, code) => {
  expect(refusalOf(await played('cryptoquote', puzzle), move)).toBe(code);
});

test('ranks', () => {
  expect([0, 1, 5, 6, 10, 11].map(rankFor)).toEqual([
    'Cryptoquote Champion',
    'Master',
    'Master',
    'Apprentice',
    'Apprentice',
    'Novice',
  ]);
});
