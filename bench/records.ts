import { join } from 'node:path';
import { fileStorage } from '../src/apps/cli/file-storage.ts';
import { addDays } from '../src/engine/dates.ts';
import { newGame } from '../src/index.ts';
import { Records } from '../src/records/records.ts';
import { memoryStorage } from '../src/records/storage.ts';
import { ENVIRONMENT, PROGRAM, scratch, timeNode } from './processes.ts';
import { median, report, timed } from './report.ts';

const GAMES = 20_000;

async function finishedGames(): Promise<string[]> {
  const records = new Records(memoryStorage(), console.error);
  const lines: string[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = await newGame('codebreaker', { seed: `${seed}` });
    const sitting = records.begin(game, 'daily');
    for (let move = 0; !game.result; move++) game.play(move < 6 ? `${move + 1}123` : 'quit');
    await sitting.save();
    const day = addDays('2026-12-01', seed >> 2);
    // As in real use, a second line adds the scores.
    const record = { ...sitting.record, daily: day, firstDay: day, lastDay: day };
    lines.push(JSON.stringify(record), JSON.stringify({ ...record, skill: 50, luck: 50 }));
  }
  return lines;
}

export async function run(): Promise<void> {
  const full = fileStorage(ENVIRONMENT.HUNCHBOX_HOME);
  await full.appendLog(await finishedGames());
  const sittings = await Promise.all(
    [full, fileStorage(join(scratch, 'empty'))].map(async (storage) => ({
      sitting: new Records(storage, console.error).begin(
        await newGame('codebreaker', { secret: '6666', attempts: 1000 }),
        'chosen',
      ),
      times: [] as number[],
    })),
  );
  for (let move = 0; move < 200; move++) {
    for (const { sitting, times } of sittings) {
      sitting.game.play('1111');
      times.push((await timed(() => sitting.save()))[1]);
    }
  }
  const [withMany = 0, withNone = 0] = sittings.map(({ times }) => median(times));
  report('saving a move: 20,000 games on record against none', withMany / withNone, '×', { atMost: 1.2 });
  const times: number[] = [];
  for (let run = 0; run < 5; run++) times.push(await timeNode([PROGRAM, 'stats']));
  report('stats on 20,000 games', median(times), 'ms', { atMost: 1000 });
}
