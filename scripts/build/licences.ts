import { readFileSync, writeFileSync } from 'node:fs';
import { filesIn } from './steps.ts';

function licenceOf(folder: string): string {
  const { name, version, license }: Record<string, unknown> = JSON.parse(
    readFileSync(`${folder}/package.json`, 'utf8'),
  );
  const texts = filesIn(folder, /^(licen[cs]e|copyright)(-\w+)?(\.\w+)?$/i).map((file) =>
    readFileSync(file, 'utf8').trim(),
  );
  return [`==== ${name} ${version} (${license ?? 'see below'}) ====`, ...texts].join('\n\n');
}

/** Writes the licence of each npm package that one of `sourceFiles` belongs to, beside what was made from them. */
export function writeLicences(outputFolder: string, sourceFiles: string[]): void {
  const folders = sourceFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  writeFileSync(`${outputFolder}/LICENSES.txt`, `${[...new Set(folders)].sort().map(licenceOf).join('\n\n\n')}\n`);
}
