import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { HunchboxError } from '../engine/errors.ts';
import { readQuotes, readWords } from './read.ts';

const utf8 = (text) => Buffer.from(text);
const latin = (text) => Buffer.from(text, 'latin1');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const words = async (file) =>
  (await readWords(typeof file === 'string' ? utf8(file) : file)).entries
    .map((entry) => Object.values(entry).join('='))
    .join('|');
const quotes = async (text) =>
  (await readQuotes(utf8(text))).entries.map((entry) => Object.values(entry).join('=')).join('|');

describe('word lists', () => {
  test.each([
    ['UTF-8 with a BOM', utf8('\ufeffŒuvre\r\nnaïve')],
    ['decomposed, old Mac line ends', utf8('œuvre\rnai\u0308ve\r')],
    ['UTF-16LE', Buffer.from('\ufeffœuvre\r\nnaïve', 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from('œuvre\nnaïve\n', 'utf16le').swap16()],
    ['Windows-1252', latin('\x9cuvre\nna\xefve')],
    ['UTF-8 and Windows-1252 together', Buffer.concat([utf8('œuvre\n'), latin('na\xefve')])],
  ])('%s', async (_, bytes) => expect(await words(bytes)).toBe('œuvre|naïve'));

  test.each([
    'fern, ice cream, Zoé',
    'Week 1:\nfern;ice cream;Zoé;',
    '1. fern 2. ice cream 3. Zoé',
    '# Week 1\n\n• FERN\n- ice cream\n* zoé\nFern',
    '1) fern\n(2) ice cream\n3.\tZoé',
    '1 fern\n2 ice cream\n3 Zoé',
    'Week 1:\n1. fern      3. Zoé\n2. ice cream',
    '1)\tfern\t2)\tice cream\n3)\tZoé\t\t',
    '1,fern\n2,ice cream\n3,Zoé',
    'Words\n"fern"\n"ice cream"\n"Zoé"',
    'fern,\n,\nice cream,\nZoé,',
    'No.,Word,Level\n1,fern,A\n2,ice cream,B\n3,Zoé,A',
    '\x1b[1mfern\x1b[0m\nice\u00a0cream\x07\nZo\u200bé\n\x1a',
  ])('%j', async (text) => expect(await words(text)).toBe('fern|ice cream|zoé'));

  test.each([
    'fern, A green, leafy plant\nowl, It hoots at night',
    'fern: A green, leafy plant\nowl – It hoots at night',
    '1. fern - A green, leafy plant\n2. owl\tIt hoots at night',
    'fern- A green, leafy plant\nowl—It hoots at night',
    'fern,"A green,\nleafy plant"\nowl,It hoots at night',
    'sep=;\nfern;A green, leafy plant\nowl;It hoots at night',
    '```csv\nsep=;\n# Week 1;\n# Class 4;\nfern;A green, leafy plant\nowl;It hoots at night\n```',
    'A green, leafy plant\tfern\nIt hoots at night\towl',
    'Class 4;;\n;;\nMeanings;Terms;Set\nA green, leafy plant;fern;1\nIt hoots at night;owl;1',
    'word,hint\nfern,A green, leafy plant\nword,hint\nowl,It hoots at night',
    'Word, Clue\nfern, "A green, leafy plant"\nowl, It hoots at night',
    'fern\nowl;It hoots at night\nfern;A green, leafy plant',
  ])('%j', async (text) => expect(await words(text)).toBe('fern=A green, leafy plant|owl=It hoots at night'));

  test.each([
    ['fern\nterm\nword\nclue', 'fern|term|word|clue'],
    ['term\nfern', 'term|fern'],
    ['word,a unit of language\nowl,It hoots', 'word=a unit of language|owl=It hoots'],
    ['Word\n"Washington, D.C."\nowl', 'washington, d.c.|owl'],
    ['Word - Definition\nerode (v.) - wear away\nowl: a bird', 'erode=wear away|owl=a bird'],
    ['Vocabulary Word,Student-friendly definition\nerode,wear away', 'erode=wear away'],
    ['Week 3 spelling\n\n1. owl\n2. elm', 'owl|elm'],
    ['1. run - 1. move 2. manage\n2. owl', 'run=1. move 2. manage|owl'],
    ['pre- - before\nun-\npre- and post-war', 'pre-=before|un-|pre- and post-war'],
    ['Zoé;1,5', 'zoé=1,5'],
    ['owl, bird', 'owl=bird'],
    [
      'owl,"Hoots at night\nfern,"Green" and leafy\nelm,A tree',
      'owl="Hoots at night|fern="Green" and leafy|elm=A tree',
    ],
  ])('%j loses nothing', async (text, expected) => expect(await words(text)).toBe(expected));

  test('what cannot be played is skipped, with its line', async () => {
    const { skipped } = await readWords(`word,clue\nowl,"Two\nlines"\n\n2024,A year\n${'a'.repeat(61)},Long\n,No word`);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '5 "2024" has no letters',
      expect.stringMatching(/^6 .* over 60 characters/),
      expect.stringMatching(/^7 "No word" .* nothing under "word"/),
    ]);
  });

  test('it says what it left out or doubts', async () => {
    expect((await readWords('# Week 3\nowl\nelm')).title).toBe('Week 3');
    expect((await readWords('Word,Example\nowl,An owl hoots')).notes).toContain('Columns not used: "Example".');
    expect((await readWords('Row on.\nRest well, then row.')).notes.join()).toMatch(/look like sentences/);
    expect((await readWords('Week 3\nowl;A bird\nelm;A tree')).notes.join()).toMatch(/If it is a title/);
  });

  test('a long table keeps its rows, their order and their line numbers', async () => {
    const rows = Array.from({ length: 9000 }, (_, row) => `w${row % 6000},"two\nlines"`);
    const { entries, skipped } = await readWords(`word,clue\n${rows.join('\n')}\n0,none`);
    expect(entries.map(({ word }) => word)).toEqual(Array.from({ length: 6000 }, (_, row) => `w${row}`));
    expect(skipped.map(({ line }) => line)).toEqual([18_002]);
  });

  test('a workbook saved by LibreOffice Calc', async () => {
    const { entries, skipped } = await readWords(fixture('spelling.xlsx'));
    expect(entries).toEqual([
      { word: 'naïve', clue: 'Trusting, perhaps too much' },
      { word: 'fern', clue: 'A leafy plant' },
      { word: 'owl' },
    ]);
    expect(skipped).toEqual([{ line: 6, reason: '"1066" has no letters' }]);
  });
});

describe('quote files', () => {
  test.each([
    ['Row, row; rest.\n\n"Soon," said she.\n', 'Row, row; rest.|"Soon," said she.'],
    ['A walk of 1,000 miles.\nIt costs 2,500 steps.', 'A walk of 1,000 miles.|It costs 2,500 steps.'],
    ['“Row, then rest.” — A. Rower\nRow on - And on.', 'Row, then rest.=A. Rower|Row on - And on.'],
    ['Row on.\n- A. Rower\n\nRest.\n  —Anon', 'Row on.=A. Rower|Rest.=Anon'],
    ['Row on.\n- Why not rest?\n- Never\nGo.\n- I will row.', 'Row on.|- Why not rest?|- Never|Go.|- I will row.'],
    ['Text, once written, stays put.\nRow on.', 'Text, once written, stays put.|Row on.'],
    ['Sayings:\n1. Row on.\n2. Rest, then row.', 'Row on.|Rest, then row.'],
    ['Quote\n"Row, row."\n"Say ""rest""."\nRow on.', 'Row, row.|Say "rest".|Row on.'],
    ['=====\nRow,\nand rest.\n===== \n\n=====\nRow on.', 'Row,\nand rest.|Row on.'],
    ['Row on.\n\t\t-- A. Rower\n%\nRest.\n%\n', 'Row on.=A. Rower|Rest.'],
    ['Authors;Texts\nA. Rower;"Row,\nand rest."\n;Row on.', 'Row,\nand rest.=A. Rower|Row on.'],
    ['quote,author\nRow, row, and rest.,A. Rower', 'Row, row, and rest.=A. Rower'],
    [
      '"Row, row, and rest.",A. Rower\nThe river knows the way.,',
      'Row, row, and rest.=A. Rower|The river knows the way.',
    ],
    ['Ann\tRow, row, and rest.\nBo\tThe river knows.', 'Row, row, and rest.=Ann|The river knows.=Bo'],
  ])('%j', async (text, expected) => expect(await quotes(text)).toBe(expected));

  test('what cannot be played is skipped, with its line', async () => {
    const { skipped } = await readQuotes(`Row on,\nand on.\n%\n\n12 + 3\n%\nДобрый день\n%\n${'row '.repeat(501)}`);
    expect(skipped.map(({ line }) => line)).toEqual([5, 7, 9]);
    expect(skipped.map(({ reason }) => reason).join()).toMatch(/no letters.*another alphabet.*over 2,000/);
  });
});

describe('files that are refused', () => {
  const workbookWith = (sheet) =>
    zipSync({ ...unzipSync(fixture('spelling.xlsx')), 'xl/worksheets/sheet1.xml': sheet }, { level: 1 });

  test.each([
    [utf8(''), /no words/],
    [utf8('123\n???'), /no usable word \(line 1/],
    [utf8('%PDF-1.7\n'), /a PDF\. Save/],
    [latin('\x89PNG\r\n\x1a\n'), /a picture/],
    [utf8('{\\rtf1 owl}'), /rich text/],
    [zipSync({ 'word/document.xml': strToU8('<a/>') }), /Word document/],
    [fixture('spelling.xlsx').subarray(0, 900), /damaged/],
    [latin('\xef\xf0\xe8\xe2\xe5\xf2'), /UTF-8/],
    [utf8('owl,fern,elm\nash,oak,yew'), /two ways: line 1/],
    [utf8('owl fern elm'), /two ways/],
    [utf8('word,term\nowl,fern'), /two ways/],
    [utf8('owl,noun,It hoots all through the night\nelm,noun,A tree with a dark and rough bark'), /three columns/],
    [
      workbookWith(
        strToU8('<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>'),
      ),
      /too large a sheet/,
    ],
  ])('file %#', (bytes, message) =>
    expect(readWords(bytes)).rejects.toMatchObject({ code: 'bad-file', message: expect.stringMatching(message) }),
  );

  test('over 20 MB', () => expect(readWords(new Uint8Array(21 << 20))).rejects.toThrow(/over 20 MB/));

  test('a workbook that unpacks to over 100 MB, whether it admits it or not', async () => {
    const size = 101 << 20;
    const bomb = Buffer.from(workbookWith(new Uint8Array(size)));
    await expect(readWords(bomb)).rejects.toThrow(/over 100 MB/);
    const declared = Buffer.from(Uint32Array.of(size).buffer);
    for (let at = bomb.indexOf(declared); at >= 0; at = bomb.indexOf(declared)) bomb.writeUInt32LE(1000, at);
    await expect(readWords(bomb)).rejects.toThrow(/over 100 MB/);
  });
});

test.each([readWords, readQuotes])('any bytes give clean entries or a reason (%o)', (read) => {
  const pieces = fc.constantFrom(
    ...'a é Z 1 , ; : " % # \t \n \r \x1b[ \x1b \x9b \u202e \0 word clue quote author ===== sep=; PK\x03\x04'.split(
      ' ',
    ),
    ' ',
    ' - ',
  );
  const listLike = fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => utf8(parts.join('')));
  const brokenWorkbook = fc
    .tuple(fc.nat(4000), fc.nat(255))
    .map(([at, byte]) => Uint8Array.from(fixture('spelling.xlsx')).with(at, byte));
  return fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: listLike, weight: 8 }, fc.uint8Array({ maxLength: 200 }), brokenWorkbook),
      async (bytes) => {
        const reading = await read(bytes).catch((error) => error);
        if (reading instanceof Error) expect(reading).toBeInstanceOf(HunchboxError);
        else expect(reading.entries.length).toBeGreaterThan(0);
        const shown = reading.message ?? [...reading.entries, ...reading.skipped].flatMap(Object.values).join('');
        expect(shown.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
      },
    ),
    { numRuns: 1500 },
  );
});
