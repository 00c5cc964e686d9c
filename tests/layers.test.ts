import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli.ts';

function lint(file, code) {
  const folder = scratchFolder();
  copyFileSync('biome.json', join(folder, 'biome.json'));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), code);
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  return spawnSync(process.execPath, [biome, 'lint', '--vcs-enabled=false', file], { cwd: folder, encoding: 'utf8' });
}

const importing = (path) => `import { it } from '${path}';\n\nexport const planted = it;\n`;

test.each([
  ['src/engine/planted.ts', importing('../games/index.ts')],
  ['src/games/planted.ts', importing('../lists/read.ts')],
  ['src/games/uno/planted.ts', importing('../wordguess/rules.ts')],
  ['src/games/uno/coach/planted.ts', importing('../../wordguess/rules.ts')],
  ['src/games/uno/planted.ts', importing('node:fs')],
  ['src/lists/planted.ts', importing('../apps/cli/output.ts')],
  ['src/records/planted.ts', importing('react')],
  ['src/print/planted.ts', 'export const planted = document.title;\n'],
])('the linter stops %s: %s', (file, code) => {
  const { status, stderr } = lint(file, code);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/noRestricted|noNodejsModules/)]);
});

test('and lets a game import the engine', () => {
  expect(lint('src/games/uno/coach/planted.ts', importing('../../../engine/text.ts')).status).toBe(0);
});
