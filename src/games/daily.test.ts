import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '../engine/dates.ts';
import { FIRST_DAILY, LAST_DAILY } from './daily.ts';
import { DAILY_GAMES } from './index.ts';
import { newGame, restore } from './open.ts';

const dates = [FIRST_DAILY];
while (dates.at(-1) < LAST_DAILY) dates.push(addDays(dates.at(-1), 1));

const allDays = (name) => Promise.all(dates.map((daily) => newGame(name, { daily })));

// Players have played these. Change a pin only to withdraw something offensive; pin added days apart.
test.each([
  ['wordguess', '6f6b32dd89eeb3ee'],
  ['cryptoquote', '241ddea6405b67f4'],
  ['uno', '61004a62e992610c'],
  ['codebreaker', '1ba2afc33b5cd794'],
])("no day's %s puzzle up to 2031-12-31 has changed", async (name, pin) => {
  const ids = (await allDays(name)).filter(({ daily }) => daily <= '2031-12-31').map(({ id }) => id);
  expect(ids).toHaveLength(1857);
  expect(createHash('sha256').update(ids.join()).digest('hex').slice(0, 16)).toBe(pin);
});

test.each(['wordguess', 'cryptoquote'])('no %s answer comes twice in a year', async (name) => {
  const lastSeen = new Map();
  for (const [day, game] of (await allDays(name)).entries()) {
    game.play('quit');
    expect(day - (lastSeen.get(game.result.answer) ?? -Infinity)).toBeGreaterThan(366);
    lastSeen.set(game.result.answer, day);
  }
});

test.each(DAILY_GAMES)('the daily %s is fair, and its save keeps its date', async (name) => {
  for (const daily of dates.filter((_, day) => day % 150 === 24)) {
    const game = await newGame(name, { daily });
    while (!game.result) expect(game.play((await game.advice()).move).ok).toBe(true);
    expect([game.status, game.result.wrongGuesses ?? 0, (await restore(game.save())).daily]).toEqual(['won', 0, daily]);
  }
});
