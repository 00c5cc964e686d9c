import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A fortune that ends in a credit line, with its text still wrapped as in the file. */
export interface Fortune {
  readonly lines: readonly string[];
  readonly credit: string;
}

/** The Unix files indent `-- Name`; later additions use `~ Name`, or a bare name after one space. */
const CREDIT = /^(?:\s*(?:--|~)\s*| )([A-Za-z"].*)$/;

/** Splits one entry into text and credit. An entry whose last line is not a credit gives `undefined`. */
export function parseFortune(entry: string): Fortune | undefined {
  const lines = entry.split(/\r?\n/).filter((line) => line.trim() !== '');
  const credit = CREDIT.exec(lines.pop() ?? '')?.[1];
  return credit === undefined || lines.length === 0 ? undefined : { lines, credit: credit.trim() };
}

/** Every credited fortune of random-fortune, in an order that does not depend on the file system. */
export function readFortunes(): Fortune[] {
  const folder = join(dirname(createRequire(import.meta.url).resolve('random-fortune/package.json')), 'fortunes');
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').split(/^%\s*$/m))
    .flatMap((entry) => parseFortune(entry) ?? []);
}
