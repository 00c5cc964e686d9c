import { expect, test } from 'vitest';
import { played } from '../../../../tests/support/games.ts';
import { seededRandom } from '../../../engine/random.ts';
import { solve } from '../../solve.ts';
import { builtInWords, wordsOfLevel } from '../words.ts';
import { wordsWon } from './fair.ts';

const known = new Map();

/** The most words that any play can win, by plain recursion. */
function optimum(words, missesLeft, tried = '') {
  if (missesLeft === 0 || words.length <= 1) return missesLeft ? words.length : 0;
  const key = `${words}/${missesLeft}`;
  if (known.has(key)) return known.get(key);
  const letters = [...new Set(words.join(''))].filter((letter) => !tried.includes(letter));
  const winsAfter = (letter) => {
    const groups = {};
    for (const word of words) {
      const places = word.replace(new RegExp(`[^${letter}]`, 'g'), '_');
      groups[places] = [...(groups[places] ?? []), word];
    }
    return Object.entries(groups).reduce(
      (sum, [places, group]) => sum + optimum(group, missesLeft - (places.includes(letter) ? 0 : 1), tried + letter),
      0,
    );
  };
  return known.set(key, Math.max(...letters.map(winsAfter))).get(key);
}

test('on small lists it wins as many words as any play can', () => {
  const random = seededRandom('lists');
  for (let trial = 0; trial < 3; trial++) {
    const words = random
      .shuffled([...'abcdefghijk'].flatMap((first) => [...'ab'].map((second) => first + second)))
      .slice(0, 16);
    expect(wordsWon(words).length).toBe(optimum(words, 5));
  }
});

test('it takes a rarer letter when that wins more', async () => {
  // With one miss left, the three words with an a are a trap: they differ only in letters that may miss.
  const words = ['ab', 'ac', 'ad', 'ef', 'ge'];
  const { move, reason, remaining } = await solve('wordguess', { pattern: '__', missed: 'wxyz', words });
  expect([move, remaining]).toEqual(['e', 5]);
  expect(reason).toMatch(/2 of them have an e\. More have an a, but .* wins 1 more/);
});

test.each(['cat', 'dad', 'dog', 'mom', 'rat'])('it knows the classic word %s', async (word) => {
  expect((await solve('wordguess', { pattern: word.replaceAll(word[1], '_') })).words).toContain(word);
});

test('a shown letter is not also hidden, and accents fold', async () => {
  expect(
    await solve('wordguess', { pattern: '_ a _', missed: 'C, t', words: ['dad', 'baa', 'cab', 'bär'] }),
  ).toMatchObject({ remaining: 2, words: ['dad', 'bär'] });
});

test.each(
  [
    ['zq_ck', 'u'],
    ['ice cr_am', 'e'],
    ['frobnicati_n', 'o'],
  ].map(([pattern, letter]) => [pattern.replaceAll(letter, '_'), letter]),
)('spelling fills in for a word it lacks: %s', async (pattern, letter) => {
  expect(await solve('wordguess', { pattern, words: ['other'] })).toMatchObject({
    remaining: 0,
    move: letter,
    proven: false,
  });
});

test.each([
  ['_ c _   _ _ _', 'ice tea'],
  ['_c_ ___', 'ice tea'],
  ['_ c _ _ _ _', 'iceman'],
  ['_  c  _  _  _  _', 'iceman'],
])('the gaps of %j are read as in %s', async (pattern, word) => {
  expect((await solve('wordguess', { pattern, words: ['ice tea', 'iceman'] })).words).toEqual([word]);
});

test('the advice wins exactly the words that are called fair', async () => {
  const fair = (await Promise.all(['easy', 'medium', 'hard'].map((level) => wordsOfLevel(level, 'fair')))).flat();
  const short = seededRandom('fair')
    .shuffled((await builtInWords()).filter(({ length }) => length === 4))
    .slice(0, 30);
  for (const word of short) {
    const game = await played('wordguess', { word });
    while (!game.result) game.play((await game.advice()).move);
    expect(game.status === 'won', word).toBe(fair.includes(word));
  }
  expect(short.every((word) => fair.includes(word))).toBe(false);
});

test.each([
  [{ pattern: 'cat' }, /no blank/],
  [{ pattern: '_a_', missed: 'a' }, /both in the pattern and among the misses/],
])('solve refuses %j', (question, message) => expect(solve('wordguess', question)).rejects.toThrow(message));
