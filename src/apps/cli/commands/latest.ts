import { badOption } from '../../../engine/errors.ts';
import { kindOf } from '../../../games/index.ts';
import type { GameRecord } from '../../../records/record.ts';
import type { Records } from '../../../records/records.ts';

/** The last game on record, of any kind or of the one named. */
export async function latestGame(
  records: Records,
  which: 'finished' | 'unfinished',
  name?: string,
): Promise<GameRecord> {
  const title = name && kindOf(name).wording.title;
  const record = (await records.load())[which].findLast(({ game }) => game === (name ?? game));
  if (!record) throw badOption(`There is no ${which} game${title ? ` of ${title}` : ''} on record.`);
  return record;
}
