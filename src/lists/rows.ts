import Papa from 'papaparse';
import { cleanLine } from '../engine/text.ts';
import type { Remarks } from './reading.ts';

/** A row of a table or a sheet, and the line where it starts. */
export interface Row {
  line: number;
  cells: string[];
}

export const DELIMITERS = ['\t', ';', ',', '|'];
/** A delimiter that cleaned text never holds, for reading one column that may be quoted. */
export const NO_DELIMITER = '\x1f';
/** How many rows decide a file's layout. */
export const SAMPLE_ROWS = 300;

export const isFilled = (cell: string) => /\S/.test(cell);
export const wordCount = (cell: string) => cell.trim().split(/\s+/).length;

function parse(text: string, delimiter: string) {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

/** Takes a line at a time, so that a stray quotation mark spoils no row but its own. */
function parseAroundStrayQuotes(lines: string[], delimiter: string): string[][] {
  const LONGEST_CELL = 40;
  const records: string[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    let parsed = line.includes('"') ? parse(line, delimiter) : undefined;
    if (parsed?.errors[0]?.code === 'MissingQuotes') {
      const further =
        lines.slice(at + 1, at + LONGEST_CELL).findIndex((next) => next.replaceAll('""', '').includes('"')) + 1;
      parsed = parse(lines.slice(at, at + further + 1).join('\n'), delimiter);
      if (parsed.errors.length === 0) at += further;
    }
    records.push((parsed?.errors.length === 0 && parsed.data[0]) || line.split(delimiter));
  }
  return records;
}

/** Where to end a piece of the text that starts at `start`: at a line break outside quotation marks. */
function pieceEnd(text: string, start: number): number {
  const PIECE = 32_768;
  let inCell = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inCell = !inCell;
    else if (character === '\n' && !inCell && at > start + PIECE) return at;
  }
  return text.length;
}

/** The rows of delimited text that have something in them. They come one by one, so that a long file's die young. */
export function* eachRow(text: string, delimiter: string): Generator<Row> {
  let line = 1;
  for (let start = 0; start < text.length; ) {
    const piece = text.slice(start, pieceEnd(text, start));
    start += piece.length + 1;
    const { data, errors } = parse(piece, delimiter);
    for (const cells of errors.length === 0 ? data : parseAroundStrayQuotes(piece.split('\n'), delimiter)) {
      if (cells.some(isFilled)) yield { line, cells };
      line++;
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    }
  }
}

export const splitRows = (text: string, delimiter: string): Row[] => [...eachRow(text, delimiter)];

/** Each line from `firstLine` on that has something in it, as a row of one cell. */
export function* eachLine(text: string, firstLine = 1): Generator<Row> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const cell = text.slice(start, end);
    if (line >= firstLine && isFilled(cell)) yield { line, cells: [cell] };
    start = end + 1;
  }
}

/** Enough of a text to show its layout. */
export function openingOf(text: string): string {
  const blankLines = text.slice(0, Math.max(0, text.search(/\S/))).split('\n').length;
  return text.split('\n', blankLines + SAMPLE_ROWS).join('\n');
}

export const sampleRows = (text: string, delimiter: string): Row[] => splitRows(openingOf(text), delimiter);

/** The columns in which some row has a letter: not the empty ones, nor those that number or date the rows. */
export function textColumns(rows: Row[]): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) if (!columns.has(column) && /\p{L}/u.test(cell)) columns.add(column);
  }
  return [...columns].sort((one, other) => one - other);
}

/** The mean number of words in the filled cells of a column. */
export function meanWords(rows: Row[], column: number): number {
  const cells = rows
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells[column] ?? '')
    .filter(isFilled);
  return cells.reduce((sum, cell) => sum + wordCount(cell), 0) / (cells.length || 1);
}

/** Takes off quotation marks that enclose a whole cell. */
export function unquoted(cell: string): string {
  const text = cell.trim();
  return text.startsWith('"') && /^"([^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** A number or a bullet at the start of a line: `1.`, `2)`, `(3)`, `a)`, `•`, `-`, `*`. */
const MARKER = /^\s*(?:\(?\d{1,6}[.)](?!\d)|\(?[a-z]\)\s|[a-z]\.\s|[•◦▪▫‣⁃·●○■□☐✓➢\uf0b7]|[-–—*+]+(?=\s))\s*(?=\S)/i;

export const hasMarker = (text: string) => MARKER.test(text);
export const withoutMarker = (text: string) => text.replace(MARKER, '');

/** Takes off a title: a first row that ends in a colon, starts with `#`, or is a phrase just above an item 1. */
export function withoutTitle(rows: Row[], remarks: Remarks): Row[] {
  const [first, second] = rows;
  const text =
    first?.cells
      .join(' ')
      .replace(/[\s,;"]+$/, '')
      .replace(/^[\s,;"]+/, '') ?? '';
  const headsNumbers = wordCount(text) > 1 && !hasMarker(text) && /^\s*1[.)]\s/.test(second?.cells.join(' ') ?? '');
  if (!first || !(text.startsWith('#') || text.endsWith(':') || headsNumbers)) return rows;
  remarks.title = cleanLine(text.slice(0, 200).replace(/^#+|:$/g, ''));
  remarks.notes.push(`Line ${first.line} is the title.`);
  return rows.slice(1);
}
