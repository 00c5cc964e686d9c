import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as library from 'hunchbox';
import * as objectForm from 'hunchbox/codebreaker';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { hunchbox, scratchFolder } from './support/cli.ts';

// What is listed here has been released. Add to it freely; take nothing away.

const membersOf = (object) =>
  Object.getOwnPropertyNames(Object.getPrototypeOf(object))
    .filter((name) => name !== 'constructor')
    .sort()
    .join(' ');

test('the exports', async () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'HunchboxError builtInWords newGame openPuzzle restore solve version',
  );
  expect(Object.keys(objectForm).sort().join(' ')).toBe('Game HunchboxError score');
  expect(membersOf(await library.newGame('codebreaker'))).toBe(
    'advice assisted id legalMoves moves name play redo result review rewind save status undo view',
  );
  expect(membersOf(new objectForm.Game())).toBe(
    'attemptsLeft attemptsTaken guess hint hintsLeft lost restart score secret start won',
  );
});

test.each([
  ['wordguess', 'level any-word classic word words seed daily review tui no-save json'],
  ['cryptoquote', 'level quote quotes key cipher clue seed daily dashes frequencies review tui no-save json'],
  ['uno', 'deal any-deal seed daily review tui no-save json'],
  ['codebreaker', 'level pegs symbols attempts hints secret seed daily review tui no-save json'],
  ['play', 'dashes frequencies review tui no-save json'],
  ['resume', 'dashes frequencies review tui no-save json'],
  ['review', 'json'],
  ['stats', 'json'],
  ['export', 'json force'],
  ['import', 'json'],
  ['solve wordguess', 'missed words json'],
  ['solve cryptoquote', 'file clue top lines json'],
  ['solve codebreaker', 'level pegs symbols attempts hints json'],
  ['strategy', 'level pegs symbols method first tree json'],
  ['check', 'json'],
  ['print wordguess', 'out level word words count title paper seed versions key-out force json'],
  ['print cryptoquote', 'out level quote quotes count title paper seed versions key-out force json'],
  ['print uno', 'out level count title paper seed versions key-out force json'],
  ['print codebreaker', 'out level pegs symbols count title paper seed versions key-out force json'],
  ['web', 'port no-open export'],
])('the flags of %s', (command, flags) => {
  const { stdout } = hunchbox([...command.split(' '), '--help']);
  expect([...stdout.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag).sort()).toEqual(flags.split(' ').sort());
  expect(stdout).toContain('Examples:');
});

test.each(JSON.parse(readFileSync('tests/fixtures/games-format-1.json', 'utf8')))(
  'a $start.game ID and save of format 1 open as they were',
  async ({ id, start, save, ...ended }) => {
    expect((await library.openPuzzle(id)).view).toMatchObject(start);
    const { status, view, result, moves, assisted, daily } = await library.restore(save);
    expect({ status, view, result }).toMatchObject(ended);
    expect([moves, assisted, daily]).toEqual([save.moves, save.assisted, save.daily]);
  },
);

test('a strict TypeScript program compiles against the declarations, and a wrong one does not', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/hunchbox'), 'junction');
  const program = [
    "import { type Game, newGame, openPuzzle, solve } from 'hunchbox';",
    "const game: Game<'uno'> = await newGame('uno', { anyDeal: true });",
    'export const cards: string[] = game.view.hand;',
    'const { view } = await openPuzzle(game.id);',
    "export const left = view.game === 'wordguess' ? view.missesLeft : 0;",
    "export const text: string | undefined = (await solve('cryptoquote', { text: 'x' })).solutions[0]?.text;",
    "await newGame('uno', { level: 'easy' });",
  ];
  writeFileSync(join(folder, 'bot.mts'), program.join('\n'));
  const tsc = [
    resolve('node_modules/typescript/bin/tsc'),
    ...'--strict --noEmit --module nodenext --target es2022 bot.mts'.split(' '),
  ];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' }).stdout).toMatch(
    /^bot\.mts\(7,.*'level'.*\n$/,
  );
});

test('the package is sound, and under 15 MB', async () => {
  const folder = scratchFolder();
  const packed = execFileSync('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder], {
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  const [{ size, filename, files }] = JSON.parse(packed);
  expect(size).toBeLessThan(15e6);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['NOTICE.md', 'data/english.bin', 'dist/web/index.html']),
  );
  const tarball = new Uint8Array(readFileSync(join(folder, filename))).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
});
