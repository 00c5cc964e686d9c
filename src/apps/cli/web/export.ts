import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { badOption } from '../../../engine/errors.ts';
import { quoted } from '../../../engine/text.ts';
import { causeOf, fileError, writeWhole } from '../files.ts';

/** Names the files of the last export: the only ones that the next may replace or remove. */
const RECEIPT = 'hunchbox-files.txt';

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'));
}

function exportedBefore(target: string): string[] {
  const receipt = join(target, RECEIPT);
  const lines = existsSync(receipt) ? readFileSync(receipt, 'utf8').split(/\r?\n/) : [];
  return lines.filter((line) => /^(assets\/)?[\w-][\w.-]*$/.test(line));
}

/** Copies the built app into `target`, beside whatever else is there. Gives the number of files. */
export function exportApp(app: string, target: string): number {
  if (target === '') throw badOption('--export needs the name of a folder.');
  try {
    if (statSync(target, { throwIfNoEntry: false })?.isFile()) throw new Error('it is a file. Name a folder');
    // Hosts compress for themselves.
    const files = filesUnder(app).filter((name) => !name.endsWith('.gz'));
    const earlier = exportedBefore(target);
    const foreign = files.find((name) => existsSync(join(target, name)) && !earlier.includes(name));
    if (foreign) throw new Error(`its ${quoted(foreign)} is not from Hunchbox, and would be lost. Name another folder`);

    const writeReceipt = (names: string[]) => writeWhole(join(target, RECEIPT), `${names.join('\n')}\n`);
    mkdirSync(target, { recursive: true });
    // First, so that an export that is cut short can be run again.
    writeReceipt([...earlier, ...files]);
    for (const name of files) {
      mkdirSync(dirname(join(target, name)), { recursive: true });
      copyFileSync(join(app, name), join(target, name));
    }
    for (const name of earlier) if (!files.includes(name)) rmSync(join(target, name), { force: true });
    writeReceipt(files);
    return files.length;
  } catch (error) {
    throw fileError('export to', target, causeOf(error));
  }
}
