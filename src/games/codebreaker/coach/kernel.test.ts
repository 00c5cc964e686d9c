import { expect, test } from 'vitest';
import { seededRandom } from '../../../engine/random.ts';
import { score } from '../codes.ts';
import { randomCode } from '../puzzles.ts';
import { Kernel, pack, unpack } from './kernel.ts';

const shapes = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((pegs) =>
  Array.from({ length: 15 }, (_, index) => ({ pegs, symbols: index + 1 })).filter(
    ({ symbols }) => symbols ** pegs <= 2e7,
  ),
);

function groups(codes, guess) {
  const byAnswer = {};
  for (const code of codes) byAnswer[score(code, guess)] = [...(byAnswer[score(code, guess)] ?? []), code];
  return byAnswer;
}

function allCodes({ pegs, symbols }) {
  if (pegs === 0) return [''];
  return allCodes({ pegs: pegs - 1, symbols }).flatMap((code) =>
    Array.from({ length: symbols }, (_, symbol) => code + (symbol + 1).toString(16)),
  );
}

test('partitions and ratings agree with the plain rule, for every shape of level', async () => {
  for (const size of shapes) {
    const kernel = await Kernel.create(size, 0);
    const random = seededRandom(JSON.stringify(size));
    for (const count of [7, 131]) {
      const codes = [...new Set(Array.from({ length: count }, () => randomCode(size, random)))];
      const set = Uint32Array.from(codes, pack);
      for (const guess of [codes[0], randomCode(size, random), randomCode(size, random)]) {
        const expected = groups(codes, guess);
        const parts = kernel
          .partition(set, pack(guess))
          .map((part) => [`${part.exact},${part.near}`, [...part.codes].map((code) => unpack(code, size.pegs))]);
        expect(Object.fromEntries(parts)).toEqual(expected);
        expect(kernel.rating(set, 'parts', (rate) => rate(pack(guess)))).toBe(
          codes.length - Object.keys(expected).length,
        );
      }
    }
  }
});

test('the codes that fit are those that the plain rule allows', async () => {
  for (const size of shapes.filter(({ pegs, symbols }) => symbols ** pegs <= 7000)) {
    const random = seededRandom(JSON.stringify(size));
    const secret = randomCode(size, random);
    const kernel = await Kernel.create(size, 0);
    for (const rows of [1, 2, 18]) {
      const history = Array.from({ length: rows }, () => randomCode(size, random)).map((guess) => ({
        guess,
        exact: score(secret, guess)[0],
        near: score(secret, guess)[1],
      }));
      const revealed = rows === 2 ? [{ position: 0, symbol: secret[0] }] : [];
      const expected = allCodes(size).filter(
        (code) =>
          history.every((row) => `${score(code, row.guess)}` === `${row.exact},${row.near}`) &&
          (rows !== 2 || code[0] === secret[0]),
      );
      expect([...kernel.fitting({ history, revealed }, 7000).codes]).toEqual(expected.map(pack));
      expect(kernel.fitting({ history, revealed }, 4).count).toBe(expected.length);
    }
  }
});

test.each([
  { pegs: 2, symbols: 15 },
  { pegs: 3, symbols: 9 },
  { pegs: 5, symbols: 4 },
  { pegs: 8, symbols: 2 },
])('the sieve and symmetry lose no best guess on %j', async (size) => {
  const kernel = await Kernel.create(size, 0);
  const guesses = allCodes(size).map(pack);
  const random = seededRandom('sieve');
  const { codes: all } = kernel.fitting({ history: [], revealed: [] }, guesses.length);
  const afterOne = kernel.partition(all, random.pick(guesses)).map(({ codes }) => codes);
  const scattered = [5, 17, 40, 95].map((count) => Uint32Array.from(random.shuffled(guesses).slice(0, count)).sort());
  for (const set of [...afterOne, ...scattered].filter(({ length }) => length > 2)) {
    for (const measure of ['knuth', 'parts', 'entropy', 'estimate']) {
      const keys = kernel.rating(set, measure, (rate) =>
        guesses.map((guess) => 2 * rate(guess) + (set.includes(guess) ? 0 : 1)),
      );
      expect(kernel.bestGuesses(set, measure, 1)).toEqual([guesses[keys.indexOf(Math.min(...keys))]]);
    }
  }
});

test('the search agrees with plain recursion, short of attempts or not', async () => {
  const size = { pegs: 3, symbols: 4 };
  const guesses = allCodes(size);
  const known = new Map();
  const plainCost = (codes, attempts) => {
    if (attempts === 0) return codes.length * 1000;
    const key = `${attempts}:${codes}`;
    const costAfter = (guess) =>
      Object.entries(groups(codes, guess)).reduce(
        (sum, [answer, part]) => sum + (answer === '3,0' ? 0 : plainCost(part, attempts - 1)),
        codes.length,
      );
    if (!known.has(key)) known.set(key, codes.length === 1 ? 1 : Math.min(...guesses.map(costAfter)));
    return known.get(key);
  };
  const kernel = await Kernel.create(size);
  const random = seededRandom('search');
  for (const count of [3, 6, 9, 13, 20, 30]) {
    const codes = random.shuffled(guesses).slice(0, count).sort();
    for (const attempts of count > 13 ? [1, 2, 3] : [1, 2, 3, 4, 5]) {
      const { guesses: made, losses } = kernel.search(Uint32Array.from(codes, pack), { attempts });
      expect(losses * 1000 + made).toBe(plainCost(codes, attempts));
    }
  }
});
