import { type Checked, checkWord, type WordEntry } from '../engine/entries.ts';
import { type ColumnNames, findHeader, noteHeader } from './header.ts';
import { badFile, type Draft, type Remarks } from './reading.ts';
import {
  eachLine,
  isFilled,
  meanWords,
  openingOf,
  type Row,
  SAMPLE_ROWS,
  splitRows,
  textColumns,
  unquoted,
  withoutMarker,
  withoutTitle,
  wordCount,
} from './rows.ts';

// Word lists with no header.

export const WORD_COLUMNS: ColumnNames = {
  main: /^((spelling|vocab|vocabulary) )?(word|term)s?$/,
  aside: /^(clue|hint|definition|meaning)s?$/,
  prose: 'aside',
};

/** What may stand between a word and its clue. A dash needs no space before it, and a long one none at all. */
const SEPARATOR = /[\t,;:]|\s[-–—]+(?:\s|$)|(?<!^)—|(?<![-–])[-–]+ (?! *[-–—]|and |or )/;

const isShort = (cell: string) => cell.length <= 40 && wordCount(cell) <= 3;

function twoWays({ line }: Row, readings: string, advice: string): Error {
  return badFile(`could be read in two ways: line ${line} may be ${readings}. ${advice}`);
}

/** A lone line of three or more short fields is a list. Undefined if it is one word, with or without a clue. */
function fromLoneLine(row: Row, text: string): Draft[] | undefined {
  const numbered = text.split(/(?:^|\s)(?:\d+[.)]|•)\s/).filter(isFilled);
  const fields = (numbered.length > 1 ? numbered : text.split(/[\t,;]/))
    .map((field) => unquoted(withoutMarker(field).replace(/[,;.]\s*$/, '')))
    .filter(isFilled);
  const [first = ''] = fields;
  if (fields.length === 1 && wordCount(first) > 2 && !SEPARATOR.test(first)) {
    throw twoWays(row, 'one phrase or several words', 'Put commas between the words, or a clue after the phrase.');
  }
  const short = fields.filter(isShort).length;
  if (numbered.length < 2 && (short < 3 || short < fields.length * 0.8)) return undefined;
  if (SEPARATOR.test(first))
    throw twoWays(row, 'a word with a clue, or a title with a list', 'Put each word on a line of its own.');
  return fields.map((field) => ({ line: row.line, main: field.replace(/^and /, '') }));
}

const BARE_NUMBER = /^\s*\d+\s*[-–—:\s]\s*(?=\S)/;

/** Lines as a person types them: a word, then perhaps a separator and a clue. `opening` is the first of them. */
function* wordsFromLines(lines: Iterable<Row>, opening: Row[]): Generator<Draft> {
  const [lone] = opening;
  const list = lone && opening.length === 1 && fromLoneLine(lone, lone.cells[0] ?? '');
  const texts = opening.map(({ cells }) => cells[0] ?? '');
  const numbered = texts.length > 1 && texts.every((text) => BARE_NUMBER.test(text));
  const usesColons = texts.some((text) => /:\s*\S/.test(text));

  const draftOf = (line: number, written: string): Draft => {
    if (/^[a-z]+$/.test(written)) return { line, main: written };
    const text = withoutMarker(numbered ? written.replace(BARE_NUMBER, '') : written).trim();
    if (text.startsWith('#') || (text.endsWith(':') && !usesColons)) return { line, main: text, fault: 'is a heading' };
    const found = unquoted(text) === text && SEPARATOR.exec(text);
    if (!found) return { line, main: unquoted(text) };
    return {
      line,
      main: unquoted(text.slice(0, found.index)),
      aside: unquoted(text.slice(found.index + found[0].length)),
    };
  };
  for (const { line, cells } of lines) {
    if (list && line === lone.line) yield* list;
    else yield draftOf(line, cells[0] ?? '');
  }
}

function refuseGrid(rows: Row[]): void {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => textColumns([row]).length > 1);
  const grid = sample.filter((row) => textColumns([row]).length > 2 && row.cells.every(isShort));
  if (grid[0] && rows.length > 1 && grid.length * 2 > sample.length) {
    throw twoWays(
      grid[0],
      'several words, or a word with a clue',
      'Put one word on each line, or add the header "word,clue".',
    );
  }
}

/** Columns, as a spreadsheet has them. The words are in the first, unless that plainly holds the clues. */
export function wordsFromTable(rows: Row[], delimiter?: string): Iterable<Draft> {
  const [lone] = rows;
  const list =
    lone && rows.length === 1 && lone.cells.filter(isFilled).length > 2 && fromLoneLine(lone, lone.cells.join('\t'));
  if (list) return list;
  refuseGrid(rows);
  const [first = 0, lettered, third] = textColumns(rows);
  // A clue need have no letters: "seven;3 + 4".
  const second = lettered ?? (rows.some(({ cells }) => isFilled(cells[first + 1] ?? '')) ? first + 1 : undefined);
  if (second === undefined) {
    const lines = rows.map(({ line, cells }) => ({ line, cells: [cells[first] || cells.join(' ')] }));
    return wordsFromLines(lines, lines);
  }

  // A typed clue may hold the delimiter. In a real third column, no space follows it.
  const isColumn = ({ cells }: Row) => third !== undefined && (delimiter ? /^\S/ : /\S/).test(cells[third] ?? '');
  const wide = rows.filter(isColumn);
  if (wide[0] && (!delimiter || wide.length * 2 > rows.length)) {
    throw badFile(
      `could be read in two ways: line ${wide[0].line} has three columns or more, and no header names them. Add a first row with "word" and "clue" over the right ones.`,
    );
  }
  const cluesFirst = meanWords(rows, first) > 2.5 && meanWords(rows, second) < 2;
  return rows.map(({ line, cells }) => {
    const rest = cells.slice(second, Math.max(second + 1, textEnd(cells))).join(delimiter ?? ' ');
    const [main, aside] = cluesFirst ? [rest, cells[first]] : [cells[first] ?? '', rest];
    const word = withoutMarker(main);
    if (word.startsWith('#')) return { line, main: word, fault: 'is a heading' };
    if (!isFilled(word) && aside) return { line, main: aside, fault: `is a clue with no word` };
    return { line, main: unquoted(word), aside: aside?.startsWith(' ') ? unquoted(aside) : aside };
  });
}

/** Where a row's cells end, less the empty and the purely numeric ones after the clue. */
function textEnd(cells: string[]): number {
  return cells.findLastIndex((cell) => /\p{L}|^ \S/u.test(cell)) + 1;
}

/** The delimiter of a table: the first separator of every line that has one. */
function delimiterOf(lines: Row[]): string | undefined {
  const firsts = new Set<string>();
  let inCell = false;
  for (const {
    cells: [line = ''],
  } of lines) {
    const found = !inCell && SEPARATOR.exec(withoutMarker(line).replace(/^\s*"([^"]|"")*("|$)/, ''));
    if (found) firsts.add(found[0]);
    if (line.split('"').length % 2 === 0) inCell = !inCell;
  }
  const [only = ''] = firsts;
  if (firsts.size === 1 && '\t,;'.includes(only)) return only;
  // Where the clues come first, their own commas do too.
  return ['\t', ';'].find(
    (delimiter) => lines.length > 1 && lines.every(({ cells: [line = ''] }) => withoutMarker(line).includes(delimiter)),
  );
}

/** Takes off a header that is typed like the lines under it: `Word - Definition`. */
function withoutTypedHeader(lines: Row[], remarks: Remarks): Row[] {
  const header = findHeader(
    lines.slice(0, 1).map(({ line, cells }) => ({ line, cells: cells.join('').split(SEPARATOR) })),
    WORD_COLUMNS,
  );
  if (header?.main !== 0 || header.aside !== 1 || lines.length < 2) return lines;
  noteHeader(header, remarks);
  return lines.slice(1);
}

const ITEM_NUMBER = /(?:^|\s)(\d{1,4})[.)]\s/;

/** A numbered list set in columns, `1. otter  6. fern`, in the order of its numbers. Undefined for any other layout. */
function fromNumberedColumns(lines: Row[]): Draft[] | undefined {
  const items: (Draft & { number: number })[] = [];
  for (const { line, cells } of lines) {
    const [before = '', ...pieces] = (cells[0] ?? '').split(ITEM_NUMBER);
    if (isFilled(before)) return undefined;
    for (let at = 0; at < pieces.length; at += 2)
      items.push({ line, number: Number(pieces[at]), main: (pieces[at + 1] ?? '').replace(/[\s,;]+$/, '').trim() });
  }
  // The numbered senses of a clue start again on each line, and follow a separator.
  const isList =
    items.length > lines.length &&
    new Set(items.map(({ number }) => number)).size === items.length &&
    items.every(({ main }) => isShort(main) && !SEPARATOR.test(main));
  return isList ? items.sort((one, other) => one.number - other.number) : undefined;
}

/** `erode (v.)` is the word `erode`. */
export function checkListedWord(written: string, clue?: string): Checked<WordEntry> {
  return checkWord(
    written.includes('(') ? written.replace(/\((n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?\)\s*$/i, '') : written,
    clue,
  );
}

export function wordsFromText(text: string, remarks: Remarks, declared?: string): Iterable<Draft> {
  const whole = [...eachLine(openingOf(text))];
  const opening = withoutTypedHeader(withoutTitle(whole, remarks), remarks);
  const start = (whole[whole.length - opening.length - 1]?.line ?? 0) + 1;
  const columns = opening.length > 1 && fromNumberedColumns(opening) && fromNumberedColumns([...eachLine(text, start)]);
  if (columns) return columns;
  const delimiter = declared ?? delimiterOf(opening);
  if (!delimiter) return wordsFromLines(eachLine(text, start), opening);
  return wordsFromTable(
    splitRows(text, delimiter).filter(({ line }) => line >= start),
    delimiter,
  );
}
