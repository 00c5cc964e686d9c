import { expect, test } from 'vitest';
import { expectRefusal, hunchbox, scratchFile, scratchFolder } from './support/cli.ts';

const list = () => scratchFile('list.csv', 'Word,Clue\n\x1b[31mOwl,It hoots\n2024,A year\n???\n');

test('check shows how a file was read', () => {
  expect(hunchbox(['check', 'words', list()]).stdout).toMatch(
    /^ {2}owl +clue: It hoots\n\nRead 1 word\.\nLine 1 is the header\.\nSkipped line 3: "2024" has no letters/,
  );
  expect(JSON.parse(hunchbox(['check', 'words', list(), '--json']).stdout)).toMatchObject({
    entries: [{ word: 'owl', clue: 'It hoots' }],
    skipped: [{ line: 3 }, { line: 4 }],
  });
});

test('a game says once, on standard error, that it skipped entries', () => {
  const { stdout, stderr } = hunchbox(['wordguess', '--words', list()], ['/hint', ...'owl']);
  expect(stderr).toMatch(/^hunchbox: Skipped 2 entries\. Line 3: .*check words.*\n$/);
  expect(stdout).toMatch(/^Missed.*Hint: It hoots.*You got it!\n$/s);
});

test('the built program reads a workbook', () => {
  expect(hunchbox(['check', 'words', 'src/lists/fixtures/spelling.xlsx']).stdout).toContain('Read 3 words.');
});

test.each([
  [() => scratchFolder(), /it is a folder/],
  [() => 'nowhere.txt', /no such file/],
  [() => scratchFile('big.txt', Buffer.alloc(21 << 20, 'a')), /over 20 MB/],
  [() => scratchFile('list.pdf', '%PDF-1.4'), /list\.pdf" is a PDF/],
])('unusable file %#', (path, cause) => expectRefusal(hunchbox(['check', 'quotes', path()]), cause));
