import { expect, test } from 'vitest';
import { played } from '../../../../tests/support/games.ts';
import { solve } from '../../solve.ts';
import { score } from '../codes.ts';
import { Kernel, unpack } from './kernel.ts';
import { findStrategy } from './strategy.ts';

async function allCodes(pegs, symbols) {
  const { codes } = (await Kernel.create({ pegs, symbols })).fitting({ history: [], revealed: [] }, symbols ** pegs);
  return [...codes].map((code) => unpack(code, pegs));
}

test.each([
  ['easy', 3, 854],
  ['medium', 4, 5625],
])('following the advice on every %s code', async (level, pegs, total) => {
  let guesses = 0;
  for (const secret of await allCodes(pegs, 6)) {
    const game = await played('codebreaker', { level, secret });
    while (!game.result) {
      const advice = await game.advice();
      expect(advice).toMatchObject({ proven: true, winChance: 1 });
      game.play(advice.move);
    }
    guesses += game.result.attemptsTaken;
  }
  expect(guesses).toBe(total);
});

test.each(['hard', 'very_hard', 'gosu'])('on %s the advice is called an estimate, and wins', async (level) => {
  const game = await played('codebreaker', { level, seed: '1' });
  expect(await game.advice()).toMatchObject({ proven: false, reason: expect.stringContaining('estimate') });
  while (!game.result) game.play((await game.advice()).move);
  expect([game.status, game.assisted]).toEqual(['won', true]);
});

test('advice takes account of hints and of the attempts left', async () => {
  const hinted = await played('codebreaker', { level: 'easy', secret: '426' }, 'hint', 'hint', 'hint');
  expect(await hinted.advice()).toMatchObject({ move: '426', reason: expect.stringContaining('Only one code') });
  const last = await played('codebreaker', { secret: '2222' }, ...Array(9).fill('1111'));
  expect(await last.advice()).toMatchObject({ move: '2222', winChance: 1 / 625 });
});

test('a guess that cannot be the code is explained', async () => {
  const history = ['1112', '1113'].map((guess) => ({ guess, exact: 3, near: 0 }));
  const { remaining, reason } = await solve('codebreaker', { history });
  expect(remaining).toBe(4);
  expect(reason).toMatch(
    /^4 codes still fit\. \d{4} cannot be the code, but its answer sorts them into 3 groups, leaving at most 2 codes; any guess that could be might leave 3/,
  );
});

test('the groups of a sample are given as a floor', async () => {
  expect((await solve('codebreaker', { level: 'gosu' })).reason).toMatch(/into at least \d+ groups/);
});

const lastJudgement = async (options, ...moves) =>
  (await (await played('codebreaker', options, ...moves)).review()).moves.at(-1);

test.each([3, 4, 5, 6, 7, 10])('a repeated guess is a blunder, with %i attempts', async (attempts) => {
  const { grade, reason } = await lastJudgement({ attempts, secret: '2345' }, '1111', '1111');
  expect([grade, reason]).toEqual(['blunder', expect.not.stringContaining('worth making')]);
});

test("where the groups are alike, the review says that the coach's guess could have won", async () => {
  const { reason } = await lastJudgement({ pegs: 1, symbols: 3, secret: '3' }, '1', '1');
  expect(reason).toMatch(/[23] could be the code, makes 2 groups/);
});

test('solve names just the rows that conflict', async () => {
  const history = [
    ['1111', 0, 0],
    ['3456', 1, 1],
    ['1112', 2, 0],
  ].map(([guess, exact, near]) => ({ guess, exact, near }));
  await expect(solve('codebreaker', { history })).rejects.toMatchObject({
    code: 'conflict',
    message: expect.stringMatching(/^Rows 1 \(1111=0,0\) and 3 \(1112=2,0\) /),
  });
});

test('a signal cancels advice, and leaves the game unassisted', async () => {
  const game = await played('codebreaker', {});
  const controller = new AbortController();
  const advice = game.advice({ signal: controller.signal });
  controller.abort();
  await expect(advice).rejects.toMatchObject({ name: 'AbortError' });
  expect(game.assisted).toBe(false);
});

test.each([
  [4, 6, 'knuth', '1122', 5801, 5],
  [4, 6, 'parts', '1123', 5668, 6],
  [4, 6, 'optimal', undefined, 5625, 6],
  [3, 6, 'optimal', undefined, 854, 5],
  [5, 8, 'parts', '11223', 181_834, 8],
])('the published total of %i × %i %s', async (pegs, symbols, method, first, total, worst) => {
  expect(await findStrategy({ size: { pegs, symbols }, method, tree: false }, first)).toMatchObject({ total, worst });
});

test.each(['entropy', 'optimal'])('playing the %s tree by the plain rule gives its total', async (method) => {
  const { total, tree } = await findStrategy({ size: { pegs: 4, symbols: 5 }, method, tree: true });
  const depthOf = (node, secret) =>
    node.guess === secret ? 1 : 1 + depthOf(node.next[score(secret, node.guess)], secret);
  expect((await allCodes(4, 5)).reduce((sum, secret) => sum + depthOf(tree, secret), 0)).toBe(total);
});
