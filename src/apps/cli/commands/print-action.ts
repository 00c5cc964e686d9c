import { resolve } from 'node:path';
import { badOption } from '../../../engine/errors.ts';
import { count, quoted } from '../../../engine/text.ts';
import type { GameName } from '../../../games/index.ts';
import { printOptionsOf } from '../../../print/options.ts';
import { makeWorksheet } from '../../../print/worksheet.ts';
import { checkWritable, fileError, writeUserFile } from '../files.ts';
import { type Flags, optionsFrom } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';
import { withProgress } from '../progress.ts';

interface PrintFlags extends Flags {
  out: string;
  keyOut?: string;
}

/** Fails before the work is done, and before one file of two is written. */
function checkTarget(path: string, force: unknown): void {
  if (checkWritable(path) && !force) throw fileError('write', path, 'it exists already. Add --force to replace it');
}

export async function printWorksheet(name: GameName, flags: PrintFlags): Promise<void> {
  const { out, keyOut } = flags;
  if (keyOut !== undefined && resolve(keyOut) === resolve(out))
    throw badOption('--out and --key-out must be different files.');
  for (const path of keyOut === undefined ? [out] : [out, keyOut]) checkTarget(path, flags.force);
  const options = await optionsFrom(flags, printOptionsOf(name));

  const { worksheet, files } = await withProgress('Making puzzles', async (onProgress) => {
    const made = await makeWorksheet(name, options, onProgress);
    const { toPdf } = await import('../../../print/pdf.ts');
    const parts =
      keyOut === undefined ? { [out]: [made.sheets, made.key] } : { [out]: [made.sheets], [keyOut]: [made.key] };
    const written = Object.entries(parts).map(async ([path, drawings]) => ({
      path,
      pdf: await toPdf(made.title, ...drawings),
    }));
    return { worksheet: made, files: await Promise.all(written) };
  });
  for (const { path, pdf } of files) writeUserFile(path, pdf);

  const { puzzles, sheets, warning } = worksheet;
  if (warning) warn(warning);
  if (flags.json) return printJson({ game: name, out, keyOut, pages: sheets.pages.length, puzzles });
  const key = keyOut === undefined ? `starts on page ${sheets.pages.length + 1}` : `is in ${quoted(keyOut, 200)}`;
  print(
    `Wrote ${count(puzzles.length, 'puzzle')} on ${count(sheets.pages.length, 'page')} to ${quoted(out, 200)}. The answer key ${key}.`,
  );
}
