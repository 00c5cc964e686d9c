import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { extractText, getMeta } from 'unpdf';
import { expect, test } from 'vitest';
import { expectRefusal, hunchbox, scratchFile, scratchFolder } from './support/cli.ts';

function print(...args) {
  const out = join(scratchFolder(), 'sheet.pdf');
  const run = hunchbox(['print', ...args, '--out', out, '--seed', '1', '--json']);
  return { ...run, out, report: run.status === 0 && JSON.parse(run.stdout) };
}

const pagesOf = async (path) => (await extractText(new Uint8Array(readFileSync(path)))).text;
const squeezed = (text) => text.toLowerCase().replace(/\s/g, '');

test.each([
  ['wordguess', 'a4', 40],
  ['cryptoquote', 'letter', 7],
  ['uno', 'a4', 7],
  ['codebreaker', 'letter', 14],
])('no %s answer is in the text before the key, and each is in it', async (game, paper, count) => {
  const { out, report } = print(game, '--paper', paper, '--count', `${count}`);
  const pages = await pagesOf(out);
  const key = pages.findIndex((page) => page.startsWith('Answer key'));
  expect([key, report.puzzles.length]).toEqual([report.pages, count]);
  for (const page of pages.slice(0, key)) expect(page).toMatch(/Name.*Date/s);
  const before =
    pages.slice(0, key).join('\n') + JSON.stringify((await getMeta(new Uint8Array(readFileSync(out)))).info.Title);
  // A guess's pegs are read back one by one, and its two counts follow them.
  const lines = before
    .split('\n')
    .map((line) => (game === 'codebreaker' ? squeezed(line).slice(0, 4) : line.toLowerCase()));
  for (const { answer } of report.puzzles) {
    expect(game === 'cryptoquote' || game === 'uno' ? squeezed(before) : lines.join('\n')).not.toContain(
      squeezed(answer),
    );
    expect(squeezed(pages.slice(key).join(''))).toContain(squeezed(answer));
  }
});

test("a teacher's list prints its accents, a word bank, different versions and a key apart", async () => {
  const list = scratchFile('list.txt', 'łódź\nfőnök\ncafé\nfern\nice cream\n');
  const keyOut = join(scratchFolder(), 'key.pdf');
  const { out, report } = print(
    'wordguess',
    '--words',
    list,
    '--title',
    'Łukasz’s <b>class</b>',
    '--versions',
    '2',
    '--key-out',
    keyOut,
  );
  const pages = await pagesOf(out);
  expect(pages).toHaveLength(2);
  expect(pages[1]).toMatch(/^Łukasz’s <b>class<\/b>.*Word bank: café · fern · főnök · ice cream · łódź.*Version 2/s);
  expect((await pagesOf(keyOut))[0]).toMatch(/^Answer key.*Version 1.*łódź.*Version 2/s);
  const [one, two] = [1, 2].map((version) =>
    report.puzzles.filter((puzzle) => puzzle.version === version).map(({ pattern }) => pattern),
  );
  expect(one).not.toEqual(two);
});

test.each([
  [['uno', '--count', '501'], /1 to 500/],
  [['wordguess', '--word', 'fern', '--count', '2'], /can give only 1 puzzle, not 2/],
  [['codebreaker', '--title', '数学'], /cannot print 数 \(U\+6570\)/],
  [['uno', '--paper', 'a3'], /Unknown paper/],
  [['uno', '--key-out', 'no/such/folder/key.pdf'], /Cannot write .*no such file or folder/],
  [['uno', '--key-out', 'keys/'], /Cannot write .*it is a folder/],
  [['uno', '--key-out', ''], /Cannot write .*not the name of a file/],
])('%j is refused, and leaves no file', (args, cause) => {
  const run = print(...args);
  expectRefusal(run, cause);
  expect(readdirSync(dirname(run.out))).toEqual([]);
});

test('words that cannot be told apart are named, not dropped in silence', () => {
  const list = scratchFile('list.txt', 'sur\nsûr\nchat\n');
  const { report, stderr } = print('wordguess', '--words', list);
  expect(report.puzzles.map(({ answer }) => answer)).toEqual(['chat']);
  expect(stderr).toMatch(/^hunchbox: Left out, .*: "sur" and "sûr"\.\n$/);
  expectRefusal(print('wordguess', '--words', list, '--count', '3'), /only 1 puzzle, not 3\. Left out, .*"sur"/);
});

test('a file is replaced only with --force', () => {
  const out = scratchFile('sheet.pdf', 'mine');
  expectRefusal(hunchbox(['print', 'uno', '--out', out]), /--force/);
  expect(readFileSync(out, 'utf8')).toBe('mine');
  expect(hunchbox(['print', 'uno', '--out', out, '--force']).status).toBe(0);
  expect(readFileSync(out, 'latin1').slice(0, 5)).toBe('%PDF-');
});
