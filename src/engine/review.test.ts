import { describe, expect, test } from 'vitest';
import { played } from '../../tests/support/games.ts';
import { newGame } from '../games/open.ts';

const LEVELS = [
  ...['wordguess', 'cryptoquote'].flatMap((name) => ['easy', 'medium', 'hard'].map((level) => [name, { level }])),
  ['uno', {}],
  ...['easy', 'medium', 'hard', 'very_hard', 'gosu'].map((level) => ['codebreaker', { level }]),
];

test.each(LEVELS)('following the advice wins %s %j, and scores 100 for skill', async (name, options) => {
  for (const seed of '123') {
    const game = await newGame(name, { ...options, seed });
    while (!game.result) expect(game.play((await game.advice()).move).ok).toBe(true);
    expect([game.status, game.result.wrongGuesses ?? 0]).toEqual(['won', 0]);
    const { moves, skill, luck } = await game.review();
    expect([moves.map(({ best }) => best), skill]).toEqual([game.moves, 100]);
    expect(Math.abs(luck - 50)).toBeLessThanOrEqual(50);
  }
});

describe('a review', () => {
  test('grades a lucky bad move as it does an unlucky one', async () => {
    const [lucky, unlucky] = await Promise.all(
      ['1111', '2345'].map(async (secret) => (await played('codebreaker', { secret }, '1111')).review()),
    );
    expect([lucky.moves[0].grade, lucky.skill]).toEqual([unlucky.moves[0].grade, unlucky.skill]);
    expect(lucky.skill).toBeLessThan(50);
    expect([lucky.luck > 90, unlucky.luck < 50]).toEqual([true, true]);
  });

  test('names the row that a guess contradicted, and how repeats count', async () => {
    const { moves } = await (await played('codebreaker', { secret: '1224' }, '5566', '2222', '2111', '5566')).review();
    expect(moves[2].reason).toMatch(
      /contradicts row 2: .* 2222 would have got 1 exact, 0 near, but it got 2 exact, 0 near \(a repeated symbol/,
    );
    expect(moves[3]).toMatchObject({ grade: 'blunder', reason: expect.stringContaining('repeats row 1') });
  });

  test('names the cryptogram letter that could have been ruled out', async () => {
    const game = await played(
      'cryptoquote',
      { quote: "We don't know the way to the river.", key: 'bcdefghijklmnopqrstuvwxyza' },
      'u=q',
      'u=',
      'quit',
    );
    const { moves } = await game.review();
    expect(moves.map(({ grade }) => grade)).toEqual(['mistake', 'best', 'mistake']);
    expect(moves[0].reason).toMatch(/^u as Q could have been ruled out: "epo'u"/);
  });

  test('counts the words that had a letter', async () => {
    const { moves } = await (await played('wordguess', { word: 'garden' }, ...'eardz')).review();
    expect(moves[4]).toMatchObject({ grade: 'mistake', reason: expect.stringMatching(/neither of them has a z/) });
  });

  test('leaves a finished game unassisted, but going back to a move does not', async () => {
    const game = await played('codebreaker', { secret: '1224' }, '1123', '6666', '1224');
    await game.review();
    expect(game.assisted).toBe(false);
    expect([game.rewind(3).ok, game.rewind(1).ok, game.moves, game.assisted]).toEqual([false, true, ['1123'], true]);
  });

  test('can be cancelled', async () => {
    const game = await played('codebreaker', { secret: '1224' }, '1224');
    await expect(game.review({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  });
});
