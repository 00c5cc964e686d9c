import { expect, test } from 'vitest';
import { score } from '../games/codebreaker/codes.ts';
import { builtInWords, newGame } from '../index.ts';
import { makeWorksheet } from './worksheet.ts';

const puzzlesOf = async (name, options) => (await makeWorksheet(name, { seed: 'proof', ...options })).puzzles;

const RHYMES = ['bat', 'cat', 'hat', 'mat', 'pat', 'rat', 'sat', 'tat', 'vat', 'cart', 'tart', 'a', 'i'];

test.each([{ level: 'easy', count: 60 }, { words: RHYMES }])(
  'one word of the list fits each puzzle: %j',
  async (options) => {
    const list = options.words ?? (await builtInWords());
    const puzzles = await puzzlesOf('wordguess', options);
    expect(puzzles).toHaveLength(options.count ?? RHYMES.length);
    for (const { pattern, missed, answer } of puzzles) {
      const fits = new RegExp(`^${pattern.replaceAll('_', `[^${missed}]`)}$`);
      expect(list.filter((word) => fits.test(word))).toEqual([answer]);
    }
    const patterns = puzzles.map(({ pattern }) => pattern).join('');
    expect(patterns.replaceAll('_', '').length / patterns.length).toBeCloseTo(0.5, 0.5);
  },
);

test("a clue gives away neither its own word nor another's", async () => {
  const words = [
    { word: 'otter', clue: 'An otter swims in the harbour' },
    { word: 'harbour', clue: 'A port' },
  ];
  expect((await puzzlesOf('wordguess', { words })).map(({ clue }) => clue).sort()).toEqual([
    'A port',
    'An ___ swims in the ___',
  ]);
});

test.each([
  [3, 6],
  [4, 6],
  [3, 15],
  [1, 2],
])('one code of %i × %i fits each puzzle, and no row is spare', async (pegs, symbols) => {
  const codes = Array.from({ length: symbols ** pegs }, (_, index) =>
    [...index.toString(symbols).padStart(pegs, '0')].map((digit) => (parseInt(digit, 16) + 1).toString(16)).join(''),
  );
  const fitting = (rows) =>
    codes.filter((code) => rows.every(({ guess, exact, near }) => `${score(code, guess)}` === `${exact},${near}`));
  for (const { rows, answer } of await puzzlesOf('codebreaker', { pegs, symbols, count: 15 })) {
    expect(fitting(rows)).toEqual([answer]);
    expect(rows.map(({ guess }) => guess)).not.toContain(answer);
    for (const row of rows) expect(fitting(rows.filter((other) => other !== row)).length).toBeGreaterThan(1);
  }
});

test.each(['easy', 'medium', 'hard'])(
  'one order of cards wins each %s deal, by the rules of the game itself',
  async (level) => {
    for (const { deal, answer } of await puzzlesOf('uno', { level, count: 15 })) {
      const game = await newGame('uno', { deal });
      const wins = () => {
        if (game.status === 'won') return [game.moves.filter((move) => move !== 'uno').join(' ')];
        return game.legalMoves.flatMap((move) => {
          game.play(move);
          const found = wins();
          game.undo();
          return found;
        });
      };
      expect(wins()).toEqual([answer]);
    }
  },
);

test('cryptograms have their own keys, and more letters given the easier they are', async () => {
  const quotes = ['The children went down to the river after school.'];
  const [easy, hard] = await Promise.all(
    ['easy', 'hard'].map((level) => puzzlesOf('cryptoquote', { quotes, level, versions: 3 })),
  );
  expect(new Set(easy.map(({ cipher }) => cipher)).size).toBe(3);
  expect([easy, hard].map(([{ given }]) => Object.keys(given).length)).toEqual([5, 1]);
});

test.each([
  ['cryptoquote', { quotes: ['Row, row, and then rest a while. '.repeat(60), 'The river knows the way to the sea.'] }],
  [
    'wordguess',
    {
      words: Array.from({ length: 200 }, (_, index) => `${'w'.repeat(index % 54)}ord${index}`),
      count: 200,
      title: 'Long '.repeat(24),
    },
  ],
  ['codebreaker', { pegs: 8, symbols: 8 }],
  ['codebreaker', { level: 'gosu' }],
  ['uno', { level: 'hard', count: 12 }],
])('everything stays on the page: %s %#', async (name, options) => {
  for (const paper of ['a4', 'letter']) {
    const { sheets, key } = await makeWorksheet(name, { ...options, paper, seed: '1' });
    const outside = [...sheets.pages, ...key.pages]
      .flat()
      .filter(
        ({ x, y, width = 0, height = 0 }) =>
          x < 36 || y < 36 || x + width > sheets.width - 36 || y + height > sheets.height - 30,
      );
    expect(outside).toEqual([]);
  }
});
