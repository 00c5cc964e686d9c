import type { GameName } from '../../games/index.ts';
import { newGame, restore } from '../../games/open.ts';
import { originOf } from '../../records/record.ts';
import type { Records, Sitting } from '../../records/records.ts';
import { dailyRecord } from '../../records/stats.ts';
import type { CoachService } from './coach-service.ts';

/** The coach deals, because finding a fair puzzle can be slow. */
export async function beginNew(
  records: Records,
  coach: CoachService,
  name: GameName,
  options: Record<string, unknown>,
): Promise<Sitting> {
  return records.begin(await restore(await coach.deal(name, options)), originOf(name, options));
}

/** Opens a day's try, finished or not. The records are read afresh, since another window may have played it. */
export async function beginDaily(records: Records, name: GameName, daily: string): Promise<Sitting> {
  const record = dailyRecord(await records.loadOrEmpty(), name, daily);
  return record ? records.reopen(record) : records.begin(await newGame(name, { daily }), 'daily');
}
