import { badOption } from '../../../engine/errors.ts';
import { kindOf } from '../../../games/index.ts';
import type { Records, Sitting } from '../../../records/records.ts';

/** Opens the last game on record, of any kind or of the one named. */
export async function latestGame(records: Records, which: 'finished' | 'unfinished', name?: string): Promise<Sitting> {
  const title = name && kindOf(name).wording.title;
  const record = (await records.load())[which].findLast(({ game }) => game === (name ?? game));
  if (!record) throw badOption(`There is no ${which} game${title ? ` of ${title}` : ''} on record.`);
  return records.reopen(record);
}
