import { HunchboxError } from '../engine/errors.ts';
import { parseJson } from '../engine/json.ts';
import { checkFully, isNewer } from './parse.ts';
import { type GameRecord, identityOf, RECORD_FORMAT } from './record.ts';
import type { Records } from './records.ts';

export const LARGEST_IMPORT_MB = 50;

/** How every export begins. */
export const EXPORT_OPENING = '{"app":"hunchbox"';

export async function exportGames(records: Records): Promise<{ text: string; games: number }> {
  const { finished, unfinished } = await records.load();
  const lines = [...finished, ...unfinished].map((record) => JSON.stringify(record));
  return {
    text: `${EXPORT_OPENING},"format":${RECORD_FORMAT},"games":[\n${lines.join(',\n')}\n]}\n`,
    games: lines.length,
  };
}

function refusal(cause: string, code: 'bad-file' | 'newer-format' = 'bad-file'): HunchboxError {
  return new HunchboxError(code, `Nothing was imported: ${cause}.`);
}

export function checkImportSize(size: number): void {
  if (size > LARGEST_IMPORT_MB * 1024 * 1024) throw refusal(`the file is over ${LARGEST_IMPORT_MB} MB`);
}

function gamesIn(text: string): GameRecord[] {
  checkImportSize(text.length);
  const tooNew = () => refusal('the file is from a newer Hunchbox, so update first', 'newer-format');
  const file = parseJson(text);
  if (file === undefined && text.startsWith(EXPORT_OPENING)) throw refusal('the export is damaged or cut short');
  const { app, format, games }: Record<string, unknown> = typeof file === 'object' ? { ...file } : {};
  if (app === 'hunchbox' && isNewer(file)) throw tooNew();
  if (app !== 'hunchbox' || format !== RECORD_FORMAT || !Array.isArray(games))
    throw refusal('the file is not a Hunchbox export');
  return games.map((game, index) => {
    const parsed = checkFully(game);
    if ('record' in parsed) return parsed.record;
    throw 'newer' in parsed ? tooNew() : refusal(`game ${index + 1} is damaged (${parsed.fault})`);
  });
}

/** Checks the whole export, and then adds what is new. Throws a `HunchboxError` before writing anything. */
export async function importGames(records: Records, text: string): Promise<{ added: number; known: number }> {
  const games = gamesIn(text);
  const { finished, unfinished } = await records.load();
  const logged = new Map(finished.map((record) => [identityOf(record), record]));
  const lines: string[] = [];
  let added = 0;
  for (const record of games.filter(({ status }) => status !== 'playing')) {
    const here = logged.get(identityOf(record));
    if (!here) added++;
    if (!here || (here.skill === undefined && record.skill !== undefined)) lines.push(JSON.stringify(record));
    logged.set(identityOf(record), record);
  }
  if (lines.length > 0) await records.storage.appendLog(lines);

  const changed = new Map([
    ...unfinished.map(({ key, updated }) => [key, updated] as const),
    ...[...logged.values()].map(({ key }) => [key, Infinity] as const),
  ]);
  for (const record of games) {
    if (record.status !== 'playing' || record.updated <= (changed.get(record.key) ?? -1)) continue;
    await records.storage.writeUnfinished(record.key, JSON.stringify(record));
    changed.set(record.key, record.updated);
    added++;
  }
  return { added, known: games.length - added };
}
