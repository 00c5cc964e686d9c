import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { localDate } from '../engine/dates.ts';
import { makeId } from '../engine/puzzle-id.ts';
import { newGame, openPuzzle } from '../games/open.ts';
import { originOf } from './record.ts';
import { Records } from './records.ts';
import { statsOf } from './stats.ts';
import { memoryStorage } from './storage.ts';
import { exportGames, importGames } from './transfer.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function player(storage = memoryStorage()) {
  const told = [];
  const records = new Records(storage, (message) => told.push(message));
  const begin = async (options) =>
    records.beginOrResume(await newGame('codebreaker', options), originOf('codebreaker', options));
  const stats = async () => statsOf(await records.load(), localDate()).games.codebreaker;
  return { records, told, begin, stats, storage };
}

async function move(sitting, ...moves) {
  for (const each of moves) expect(sitting.game.play(each).ok).toBe(true);
  await sitting.save();
  return sitting;
}

async function win(sitting) {
  const peek = await openPuzzle(sitting.game.id);
  peek.play('quit');
  return move(sitting, peek.result.answer);
}

describe('streaks', () => {
  const winOn = async (me, time, daily = true) => {
    vi.setSystemTime(time);
    await win(await me.begin({ daily }));
  };

  test.each([
    ['America/New_York', '2027-03-13T23:30', '2027-03-14T23:30', '2027-03-15T00:30'],
    ['Europe/London', '2027-10-30T00:10', '2027-10-31T23:50', '2027-11-01T00:10'],
    ['Pacific/Kiritimati', '2027-12-31T00:10', '2028-01-01T00:10', '2028-01-02T23:50'],
  ])("follow the player's calendar in %s", async (zone, ...times) => {
    vi.stubEnv('TZ', zone);
    const me = player();
    for (const time of times) await winOn(me, time);
    expect((await me.records.load()).finished.map(({ daily }) => daily)).toEqual(
      times.map((time) => time.slice(0, 10)),
    );
    expect(await me.stats()).toMatchObject({ played: 3, streak: 3, bestStreak: 3 });
  });

  test('a game begun at 23:58 counts for the day it was begun', async () => {
    const me = player();
    vi.setSystemTime('2027-01-10T23:58');
    const sitting = await me.begin({ daily: true });
    vi.setSystemTime('2027-01-11T00:03');
    await win(sitting);
    await winOn(me, '2027-01-11T09:00');
    expect((await me.stats()).streak).toBe(2);
  });

  test('a skipped day ends the streak, and playing it later does not mend it', async () => {
    const me = player();
    for (const day of ['10', '11', '13']) await winOn(me, `2027-01-${day}T12:00`);
    await winOn(me, '2027-01-13T13:00', '2027-01-12');
    expect(await me.stats()).toMatchObject({ played: 4, streak: 1, bestStreak: 2 });
    vi.setSystemTime('2027-01-14T12:00');
    expect((await me.stats()).streak).toBe(1);
    vi.setSystemTime('2027-01-15T12:00');
    expect((await me.stats()).streak).toBe(0);
  });

  test('an assisted win keeps the streak, and is shown apart', async () => {
    const me = player();
    vi.setSystemTime('2027-01-10T12:00');
    const sitting = await move(await me.begin({ daily: true }), 'hint');
    sitting.game.undo();
    await win(sitting);
    const stats = await me.stats();
    expect(stats).toMatchObject({ played: 1, streak: 1, assisted: { played: 1, won: 1 } });
    expect(stats.spread.every(({ games }) => games === 0)).toBe(true);
  });
});

describe('what counts', () => {
  test('not a secret that the player chose', async () => {
    const me = player();
    await move(await me.begin({ secret: '1234' }), '1234');
    expect((await me.stats()).played).toBe(0);
  });

  test.each([{ seed: 'again' }, { daily: '2027-01-01' }])(
    'not a second try at %j, nor going back into a finished game',
    async (options) => {
      const me = player();
      const lost = await move(await me.begin(options), 'quit');
      lost.game.undo();
      await lost.save();
      await win(lost);
      await win(await me.begin(options));
      expect(await me.stats()).toMatchObject({ played: 1, won: 0 });
    },
  );

  test('an unfinished daily goes on where it was left', async () => {
    const me = player();
    await move(await me.begin({ daily: '2027-01-01' }), 'hint');
    expect((await me.begin({ daily: '2027-01-01' })).game.moves).toEqual(['hint']);
  });

  test('a review adds its skill to the game, and no game', async () => {
    const me = player();
    const sitting = await move(await me.begin({ seed: '1' }), '1123', 'quit');
    await sitting.rate(await sitting.game.review());
    expect(await me.stats()).toMatchObject({ played: 1, skill: [{ skill: 62 }] });
  });
});

describe('export and import', () => {
  async function twoGames() {
    const me = player();
    await win(await me.begin({ seed: '1' }));
    await move(await me.begin({ seed: '2' }), 'hint');
    return (await exportGames(me.records)).text;
  }

  test('merges with what is there, and counts nothing twice', async () => {
    const text = await twoGames();
    const other = player();
    await win(await other.begin({ seed: '3' }));
    expect(await importGames(other.records, text)).toEqual({ added: 2, known: 0 });
    expect(await importGames(other.records, text)).toEqual({ added: 0, known: 2 });
    expect([(await other.stats()).played, (await other.records.load()).unfinished.length]).toEqual([2, 1]);
  });

  test.each([
    [(text) => text.slice(0, -20), /cut short/],
    [(text) => text.replace('"playing"', '"won"'), /game 2 is damaged \(its moves do not lead/],
    [(text) => text.replace(/"key":"\w+"/, '"key":"../x"'), /game 1 is damaged \(its "key"/],
    [(text) => text.replace('"format":1', '"format":2'), /newer Hunchbox/],
    [() => '[]', /not a Hunchbox export/],
  ])('a bad file changes nothing: %#', async (damage, message) => {
    const other = player();
    await expect(importGames(other.records, damage(await twoGames()))).rejects.toThrow(message);
    expect(await other.records.load()).toEqual({ finished: [], unfinished: [] });
  });

  test('an export of format 1 opens whole', async () => {
    const text = readFileSync('tests/fixtures/export-format-1.json', 'utf8');
    const me = player();
    await importGames(me.records, text);
    const { finished, unfinished } = await me.records.load();
    expect([...finished, ...unfinished]).toEqual(JSON.parse(text).games);
    expect(new Set(finished.map(({ game }) => game)).size).toBe(4);
  });
});

test('when storage fails, the player is told once and plays on', async () => {
  const full = () => Promise.reject(new Error('the disk is full'));
  const me = player({ ...memoryStorage(), writeUnfinished: full, appendLog: full });
  const sitting = await win(await move(await me.begin({}), 'hint'));
  expect([sitting.game.status, me.told]).toEqual(['won', [expect.stringContaining('the disk is full')]]);
});

test('the games of a later release are left alone, not set aside as damaged', async () => {
  const { begin, records, storage, told } = player();
  const { record } = await begin({});
  const later = { ...record, game: 'hilo', puzzle: makeId({ tag: 'z', fields: ['42'] }) };
  await storage.writeUnfinished(later.key, JSON.stringify(later));
  await storage.appendLog([JSON.stringify({ ...later, key: 'other', status: 'won' })]);
  expect(await records.load()).toEqual({ finished: [], unfinished: [] });
  expect(told).toEqual([expect.stringMatching(/newer Hunchbox/)]);
  expect(await storage.readUnfinished()).toHaveLength(1);
});
