import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMove, played } from '../../tests/support/games.ts';
import { makeId } from '../engine/puzzle-id.ts';
import { seededRandom } from '../engine/random.ts';
import { HunchboxError, newGame, openPuzzle, restore } from '../index.ts';
import { GAME_NAMES } from './index.ts';

const everything = ({ id, status, view, result, moves, legalMoves, assisted }) => ({
  id,
  status,
  view,
  result,
  moves,
  legalMoves,
  assisted,
});
const quickDeal = (name, seed) => newGame(name, { seed, ...(name === 'uno' && { anyDeal: true }) });

describe.each(GAME_NAMES)('%s', (name) => {
  test('any ID or save comes back as the same game', () =>
    fc.assert(
      fc.asyncProperty(fc.string(), fc.nat(30), async (seed, length) => {
        const game = await quickDeal(name, seed);
        const fresh = everything(game);
        const random = seededRandom(seed);
        for (let turn = 0; turn < length && !game.result; turn++) {
          if (random.below(12) === 0) game.undo();
          else game.play(random.below(40) === 0 ? 'quit' : anyMove(game, random));
        }
        expect(everything(await restore(JSON.parse(JSON.stringify(game.save()))))).toEqual(everything(game));
        expect(everything(await openPuzzle(game.id))).toEqual(fresh);
        expect(game.id).toMatch(/^hb1[a-z]-[a-z0-9]+$/);
      }),
    ));

  test('a seed repeats its puzzle, and other seeds give others', async () => {
    const ids = await Promise.all(['1', '1', '2', '3'].map(async (seed) => (await newGame(name, { seed })).id));
    expect(ids[0]).toBe(ids[1]);
    expect(new Set(ids).size).toBe(3);
  });

  test('every slip of one character in an ID is caught', async () => {
    const { id } = await quickDeal(name, 'slips');
    for (let at = 0; at < id.length; at++) {
      for (const slip of [id[at] === 'x' ? 'y' : 'x', '']) {
        await expect(openPuzzle(id.slice(0, at) + slip + id.slice(at + 1))).rejects.toBeInstanceOf(HunchboxError);
      }
    }
  });
});

describe('no view holds a secret: puzzles that differ only in what is hidden look the same', () => {
  const sameViews = (name, twins, moves = []) =>
    fc.assert(
      fc.asyncProperty(fc.string(), async (seed) => {
        const [one, other] = await Promise.all(
          twins(seededRandom(seed)).map((options) => played(name, options, ...moves)),
        );
        expect([one.view, one.legalMoves, one.result]).toEqual([other.view, other.legalMoves, undefined]);
      }),
    );

  test('wordguess', () =>
    sameViews(
      'wordguess',
      (random) =>
        ['one', 'two'].map((clue) => ({ word: { word: `a${random.shuffled('bcdefghi').slice(3).join('')}`, clue } })),
      ['a', 'z'],
    ));

  test('cryptoquote', () =>
    sameViews(
      'cryptoquote',
      (random) => {
        const alphabet = 'abcdefghijklmnopqrstuvwxyz';
        const shifted = (by) => alphabet.slice(by) + alphabet.slice(0, by);
        return [1, 2 + random.below(24)].map((by) => ({
          key: shifted(by),
          quote: { text: shifted(26 - by), author: `${by}` },
        }));
      },
      ['a=z'],
    ));

  test('uno', () =>
    sameViews(
      'uno',
      (random) =>
        [0, 1].map(() => ({ deal: `R1,R2,B2,G3,GW,RD,R4,B1,${random.shuffled(['B3', 'G1', 'BD', 'RW', 'G4'])}` })),
      ['R1'],
    ));

  test('codebreaker', () =>
    sameViews('codebreaker', (random) => [0, 1].map(() => ({ secret: random.shuffled('23456').slice(1).join('') })), [
      '1111',
    ]));
});

test('any text survives in an ID', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: 'binary', maxLength: 12 }),
      fc.string({ unit: 'binary' }),
      async (word, clue) => {
        const game = await played('wordguess', { word: { word: `a${word}`, clue } }, 'quit');
        expect((await restore(game.save())).result).toEqual(game.result);
      },
    ),
  ));

test('undo and redo walk the history, and mark the game assisted', async () => {
  const game = await played('wordguess', { classic: 1 }, 'a', 'd');
  expect([game.status, game.assisted, game.redo().code]).toEqual(['won', false, 'nothing-to-redo']);
  game.undo();
  expect([game.status, game.assisted, game.view.pattern]).toEqual(['playing', true, '_a_']);
  game.redo();
  expect(game.status).toBe('won');
  game.undo();
  game.play('x');
  expect([game.redo().ok, game.moves]).toEqual([false, ['a', 'x']]);
});

test('changing a view changes nothing in the game', async () => {
  const game = await played('codebreaker', { secret: '1224' }, '1111');
  game.view.history[0].exact = 4;
  expect(game.view.history).toEqual([{ guess: '1111', exact: 1, near: 0 }]);
});

test('an ID opens from a link, in capitals, and across lines', async () => {
  const { id } = await newGame('codebreaker');
  for (const form of [`https://example.org/app/#p=${id}`, id.toUpperCase(), ` ${id.slice(0, 12)}\n${id.slice(12)} `]) {
    expect((await openPuzzle(form)).id).toBe(id);
  }
});

test.each([
  { tag: 'c', fields: ['1299', '6', '10', '0'] },
  { tag: 'c', fields: ['1234', '6', '10', '77'] },
  { tag: 'q', fields: ['hello', '', 'abc', ''] },
  { tag: 'u', fields: ['R1'] },
  { tag: 'w', fields: ['123'] },
])('a well-formed ID of an unplayable puzzle is refused: %j', async (packed) => {
  await expect(openPuzzle(makeId(packed))).rejects.toMatchObject({ code: 'bad-id' });
});

test.each([
  [() => null, 'bad-save', /not an object/],
  [() => '{"format":', 'bad-save', /not JSON/],
  [(save) => ({ ...save, format: 2 }), 'newer-format', /newer/],
  [(save) => ({ ...save, puzzle: save.puzzle.slice(0, -2) }), 'bad-save', /puzzle/],
  [(save) => ({ ...save, moves: [1] }), 'bad-save', /moves/],
  [(save) => ({ ...save, moves: ['a', 'a'] }), 'bad-save', /move 2/],
])('damaged save %#', async (damage, code, message) => {
  const save = (await played('wordguess', { classic: 1 })).save();
  await expect(restore(damage(save))).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  ['chess', {}, /Unknown game/],
  ['uno', null, /must be an object/],
  ['uno', { level: 'easy' }, /Unknown option "level"/],
  ['uno', { seed: 4 }, /seed must be a string/],
  ['wordguess', { words: [] }, /one entry or more/],
  ['wordguess', { word: 7 }, /must be a string/],
  ['wordguess', { word: 'cat', classic: true }, /cannot be used together/],
  ['codebreaker', { pegs: 2, hints: 3 }, /at most 2 hints/],
])('newGame(%s, %j) throws', async (name, options, message) => {
  await expect(newGame(name, options)).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringMatching(message),
  });
});
