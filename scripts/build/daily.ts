import type { DailyMonth } from '../../src/games/daily.ts';
import { writeData } from './data.ts';
import type { BuildStep } from './steps.ts';

export const daily: BuildStep = {
  name: 'daily',
  inputs: ['scripts/daily', 'data/words.json', 'data/quotes.json', 'scripts/data/word-hints.ts'],
  outputs: ['data/daily-2026-12.json'],
  async run() {
    const { DAILY_GAMES } = await import('../../src/games/index.ts');
    const { entriesOf, idOf, readSchedule } = await import('../daily/entries.ts');
    const months = new Map<string, DailyMonth>();
    for (const name of DAILY_GAMES) {
      const entries = await entriesOf(name);
      const schedule = readSchedule(name);
      if (schedule.length === 0) console.error(`${name} has no daily puzzles yet. Run: npm run schedule -- ${name}`);
      for (const { date, entry } of schedule) {
        const month = months.get(date.slice(0, 7)) ?? {};
        month[date] = { ...month[date], [name]: await idOf(name, entries, entry) };
        months.set(date.slice(0, 7), month);
      }
    }
    for (const [month, days] of months) writeData(`daily-${month}.json`, JSON.stringify(days));
  },
};
