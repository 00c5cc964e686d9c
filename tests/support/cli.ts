import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

export const PROGRAM = resolve('dist/cli/hunchbox.js');

const root = mkdtempSync(join(tmpdir(), 'hunchbox-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(root, 'scratch-'));

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the built program, with a data folder of its own unless `env` names one. */
export function hunchbox(args, lines = [], env = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [PROGRAM, ...args], {
    input: lines.map((line) => `${line}\n`).join(''),
    encoding: 'utf8',
    env: { HUNCHBOX_HOME: scratchFolder(), ...env },
    maxBuffer: 1 << 28,
    timeout: 100_000,
  });
  return { stdout, stderr, status };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Wrong usage gives one line on standard error, nothing on standard output, and status 2. */
export function expectRefusal({ stdout, stderr, status }, cause) {
  expect(stderr).toMatch(/^hunchbox: .*\n$/);
  expect(stderr).toMatch(cause);
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
}
