import { readDataJson } from '../engine/data-files.ts';
import { isDate, localDate } from '../engine/dates.ts';
import { badOption } from '../engine/errors.ts';
import { quoted } from '../engine/text.ts';

export const FIRST_DAILY = '2026-12-01';
export const LAST_DAILY = '2031-12-31';

/** `data/daily-YYYY-MM.json`: puzzle IDs by date and game. */
export type DailyMonth = Record<string, Record<string, string>>;

/** The date that a `daily` option means. */
export function dailyDate(option: unknown): string {
  const date = option === true || option === 'today' ? localDate() : option;
  if (!isDate(date)) throw badOption(`${quoted(date)} is not a date. Write it as YYYY-MM-DD.`);
  if (date < FIRST_DAILY) throw badOption(`There is no daily puzzle for ${date}: the first was on ${FIRST_DAILY}.`);
  if (date > LAST_DAILY)
    throw badOption(`This release has daily puzzles up to ${LAST_DAILY}. Update Hunchbox for more.`);
  return date;
}

export async function dailyId(game: string, date: string): Promise<string> {
  const id = (await readDataJson<DailyMonth>(`daily-${date.slice(0, 7)}.json`))[date]?.[game];
  if (!id) throw badOption(`There is no daily ${game} for ${date}.`);
  return id;
}
