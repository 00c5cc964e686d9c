import type { ColumnNames } from './header.ts';
import { badFile, type Draft, type Remarks } from './reading.ts';
import {
  eachLine,
  hasMarker,
  isFilled,
  meanWords,
  NO_DELIMITER,
  type Row,
  sampleRows,
  splitRows,
  textColumns,
  withoutMarker,
  withoutTitle,
  wordCount,
} from './rows.ts';

// Quote files with no header.

export const QUOTE_COLUMNS: ColumnNames = {
  main: /^(quote|quotation|text|quote text)s?$/,
  aside: /^(authors?( name)?|said by|speaker)$/,
  prose: 'main',
};

const DIVIDER = /^[ \t]*(?:={3,}|%{1,2})[ \t]*$/m;
/** A last line such as "-- Mark Twain". */
const CREDIT = /\n[ \t]*(?:--|[—–―~])[ ]?([^\n]{1,80})$/;

/** `"Row on." - A. Rower`. Without the quotation marks, a dash may as well be part of the sentence. */
const CREDITED_LINE = /^\s*["“]([^"“”]+)["”] ?(?:--?|[—–―]) ?(\p{Lu}.{0,60})$/u;

/** A line such as "- A. Rower" or "— Anon.": a dash and a few words, the last with a capital, unlike a line of dialogue. */
const CREDIT_LINE = /^\s*(?:--?|[—–―~]) ?(\p{Lu}(?:(?:\S* ){1,5}\p{Lu})?[^\s!?,]*)\s*$/u;

export const isDivided = (text: string) => DIVIDER.test(text);

/** Quotations of any number of lines, between `=====` or `%` lines. */
export function quotesFromBlocks(text: string, remarks: Remarks): Draft[] {
  let line = 1;
  const blocks = text.split(DIVIDER).flatMap((block) => {
    const start = line + block.slice(0, Math.max(0, block.search(/\S/))).split('\n').length - 1;
    line += block.split('\n').length - 1;
    return isFilled(block) ? [{ line: start, cells: [block.trim()] }] : [];
  });
  const mayBeTitle = blocks.length > 1 && !blocks[0]?.cells[0]?.includes('\n');
  return (mayBeTitle ? withoutTitle(blocks, remarks) : blocks).map(({ line, cells: [block = ''] }) => {
    const credit = CREDIT.exec(block);
    return credit ? { line, main: block.slice(0, credit.index), aside: credit[1] } : { line, main: block };
  });
}

/** One quotation a row. Numbers and bullets go only if every row has one, since a quotation may start with a dash. */
function quotesFromLines(rows: Row[]): Draft[] {
  const marked = rows.every(({ cells: [text = ''] }) => hasMarker(text));
  const drafts: Draft[] = [];
  for (const {
    line,
    cells: [written = ''],
  } of rows) {
    const above = drafts.at(-1);
    // Under a line that starts with a dash too, it is another quotation.
    const mayCredit = !marked && above?.line === line - 1 && !above.aside && !/^\s*[-—–―]/.test(above.main);
    const author = mayCredit && CREDIT_LINE.exec(written)?.[1];
    if (author) above.aside = author;
    else {
      const text = marked ? withoutMarker(written) : written;
      const [, main = text, aside] = CREDITED_LINE.exec(text) ?? [];
      drafts.push({ line, main, aside });
    }
  }
  return drafts;
}

/** The quotations are in the wordier of two columns, and their authors in the other. */
export function quotesFromTable(rows: Row[]): Draft[] {
  const columns = textColumns(rows);
  if (columns.length > 2) {
    throw badFile(
      'could be read in two ways: it has three columns or more, and no header names them. Add a first row with "quote" and "author" over the right ones.',
    );
  }
  const [main = 0, aside = -1] = columns.sort((one, other) => meanWords(rows, other) - meanWords(rows, one));
  return rows.map(({ line, cells }) =>
    isFilled(cells[main] ?? '')
      ? { line, main: cells[main] ?? '', aside: cells[aside] }
      : { line, main: cells.join(' '), fault: 'is in a row with no quotation' },
  );
}

/** A person puts a space after a comma or a semicolon, and a spreadsheet does not. */
function isTable(rows: Row[], delimiter: string): boolean {
  const split = rows.filter(({ cells }) => cells.length > 1);
  const isName = (cell: string) => wordCount(cell) <= 6 && !/^[\p{Ll}\d"'”’]|[!?]$/u.test(cell);
  const isRecord = ({ cells }: Row) =>
    (delimiter === '\t' || cells.slice(1).every((cell) => !/^( |\d{3}\b.)/.test(cell))) &&
    (cells.some(isName) || /^\d+$/.test(cells[0] ?? ''));
  return split.length * 2 >= rows.length && split.length > 0 && split.every(isRecord);
}

/** One column. A spreadsheet quotes every cell or just those that need it; other quotation marks are the author's. */
function oneColumn(text: string): Row[] {
  const lines = [...eachLine(text)];
  const rows = splitRows(text, NO_DELIMITER);
  const written = new Map(lines.map(({ line, cells }) => [line, cells[0]]));
  const wrapped = rows.filter(({ line, cells }) => cells[0] !== written.get(line));
  const bare = rows.filter(({ line, cells }) => cells[0] === written.get(line));
  const bySpreadsheet =
    wrapped.every(({ cells: [cell = ''] }) => /[,;"\n]/.test(cell)) &&
    !bare.some(({ cells }) => cells[0]?.includes('"'));
  return bare.length === 0 || bySpreadsheet ? rows : lines;
}

export function quotesFromText(text: string, remarks: Remarks, declared?: string): Draft[] {
  const delimiter =
    declared ?? ['\t', ';', ','].find((each) => isTable(withoutTitle(sampleRows(text, each), { notes: [] }), each));
  if (delimiter) return quotesFromTable(withoutTitle(splitRows(text, delimiter), remarks));
  return quotesFromLines(withoutTitle(oneColumn(text), remarks));
}
