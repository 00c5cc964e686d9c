import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface BuildStep {
  name: string;
  /** Files and folders. The step is skipped while their contents are unchanged and its outputs exist. */
  inputs: string[];
  outputs: string[];
  run(): Promise<void> | void;
}

const STAMPS = '.cache/stamps';

function filesOf(path: string): string[] {
  if (!statSync(path).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesOf(join(path, name)));
}

function fingerprint(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of [...inputs, 'package-lock.json'].flatMap(filesOf)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** The files of a folder whose names match. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export async function runStep({ name, inputs, outputs, run }: BuildStep): Promise<void> {
  const stampFile = join(STAMPS, name);
  const stamp = fingerprint(inputs);
  if ([stampFile, ...outputs].every(existsSync) && readFileSync(stampFile, 'utf8') === stamp) return;
  const started = performance.now();
  rmSync(stampFile, { force: true });
  await run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampFile, stamp);
  console.error(`Built ${name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}
