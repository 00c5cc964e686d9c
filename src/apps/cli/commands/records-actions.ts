import type { Stats } from 'node:fs';
import { localDate } from '../../../engine/dates.ts';
import { count, quoted } from '../../../engine/text.ts';
import { GAME_NAMES, kindOf } from '../../../games/index.ts';
import { statsOf } from '../../../records/stats.ts';
import { EXPORT_OPENING, exportGames, LARGEST_IMPORT_MB } from '../../../records/transfer.ts';
import { importFile } from '../../common/import-file.ts';
import { importInWords, sparkline, spreadRows, streakInWords, totalsInWords } from '../../common/stats-text.ts';
import { openRecords } from '../file-storage.ts';
import { checkWritable, fileError, readUserFile, writeUserFile } from '../files.ts';
import type { Flags } from '../flags.ts';
import { withKeyboard } from '../line/keyboard.ts';
import { playInLines } from '../line/play.ts';
import { reviewInLines } from '../line/review.ts';
import { paint, print, printJson, say } from '../output.ts';
import { latestGame } from './latest.ts';

export async function review(name: string | undefined, { json }: Flags): Promise<void> {
  const records = openRecords();
  const sitting = records.reopen(await latestGame(records, 'finished', name));
  const { game } = sitting;
  const review = await game.review();
  await sitting.rate(review);
  if (json) return printJson({ game: game.name, id: game.id, ...review });
  const { wording } = kindOf(game.name);
  say(`${wording.title}, ${sitting.record.lastDay}. ${game.result ? wording.verdict(game.status, game.result) : ''}`);
  await withKeyboard(async (keyboard) => {
    if (await reviewInLines(game, review, keyboard)) await playInLines(sitting, keyboard, {});
  });
}

export async function stats({ json }: Flags): Promise<void> {
  const all = statsOf(await openRecords().load(), localDate());
  if (json) return printJson(all);
  const blocks = GAME_NAMES.map((name) => {
    const { title, tally } = kindOf(name).wording;
    const game = all.games[name];
    const lines = [totalsInWords(game)];
    if (game.played > 0) lines.push(streakInWords(game));
    if (game.spread.some(({ games }) => games > 0)) lines.push(`${tally.label}:`, ...spreadRows(game, 30));
    const scores = game.skill.map(({ skill }) => skill);
    if (scores.length > 0)
      lines.push(`Skill, oldest first: ${sparkline(scores.map((score) => score / 100))} (latest ${scores.at(-1)})`);
    return [paint('bold', title), ...lines].join('\n  ');
  });
  print(blocks.join('\n\n'));
}

function holdsSomethingElse(path: string, existing: Stats | undefined): boolean {
  if (!existing?.isFile() || existing.size === 0) return false;
  if (existing.size > LARGEST_IMPORT_MB * 1024 * 1024) return true;
  return !new TextDecoder().decode(readUserFile(path, LARGEST_IMPORT_MB).subarray(0, 100)).startsWith(EXPORT_OPENING);
}

export async function exportTo(path: string, { json, force }: Flags): Promise<void> {
  const existing = checkWritable(path);
  if (!force && holdsSomethingElse(path, existing))
    throw fileError('write', path, 'it holds something else. Choose another name, or add --force');
  const { text, games } = await exportGames(openRecords());
  writeUserFile(path, text);
  if (json) printJson({ games });
  else print(`Exported ${count(games, 'game')} to ${quoted(path, 200)}.`);
}

export async function importFrom(path: string, { json }: Flags): Promise<void> {
  const outcome = await importFile(openRecords(), readUserFile(path, LARGEST_IMPORT_MB));
  if (json) printJson(outcome);
  else print(importInWords(outcome));
}
