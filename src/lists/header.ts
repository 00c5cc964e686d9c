import { quoted } from '../engine/text.ts';
import { badFile, type Draft, type Remarks } from './reading.ts';
import { DELIMITERS, eachRow, isFilled, type Row, SAMPLE_ROWS, sampleRows, unquoted, wordCount } from './rows.ts';

/** The usual names of a list's two columns. */
export interface ColumnNames {
  main: RegExp;
  aside: RegExp;
  /** The one that holds sentences, and so may hold the delimiter too. */
  prose: 'main' | 'aside';
}

export interface Header {
  /** Its place among the rows. */
  index: number;
  row: Row;
  main: number;
  /** -1 when there is no such column. */
  aside: number;
}

/** `Word:`, `"word"` and `Word (required)` are all `word`. */
const nameOf = (cell: string) =>
  cell
    .slice(0, 60)
    .toLowerCase()
    .replace(/\(.*\)/, '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

function columnsNamed({ cells }: Row, pattern: RegExp): number[] {
  return cells.flatMap((cell, column) => (pattern.test(nameOf(cell)) ? [column] : []));
}

/** Whether a first row with a single known name is a header, and not an entry such as "term, a part of the year". */
function isLoneName(row: Row, main: number): boolean {
  const isLabel = (cell: string) => wordCount(cell) <= 3 && !/^\s*(an?|the|to)\s|([!?]|\w{3}\.)\s*$/i.test(cell);
  return row.cells[main]?.trim() !== 'term' && row.cells.every(isLabel);
}

/** A header is the first row, or a later one that names both columns. */
export function findHeader(rows: Row[], names: ColumnNames): Header | undefined {
  const candidates = rows.slice(0, SAMPLE_ROWS).map((row, index) => {
    const [main = -1, twin] = columnsNamed(row, names.main);
    const [aside = -1] = columnsNamed(row, names.aside);
    return { index, row, main, aside, twin };
  });
  const [first] = candidates;
  const header =
    candidates.find(({ main, aside }) => main >= 0 && aside >= 0) ??
    (first && first.main >= 0 && isLoneName(first.row, first.main) ? first : undefined);
  if (header?.twin !== undefined) {
    const columns = `columns ${header.main + 1} and ${header.twin + 1} of line ${header.row.line}`;
    throw badFile(`could be read in two ways: ${columns} both name the entries. Rename one.`);
  }
  if (!header || header.aside >= 0) return header;
  // Once the row is known to be a header, "Student-friendly definition" is name enough.
  const mentions = (cell: string) =>
    nameOf(cell)
      .split(' ')
      .some((word) => names.aside.test(word));
  return { ...header, aside: header.row.cells.findIndex(mentions) };
}

/** The delimiter under which the text has a header, preferring the one that splits it into the most columns. */
export function headedTable(
  text: string,
  names: ColumnNames,
  declared?: string,
): { rows: Iterable<Row>; header: Header; delimiter: string } | undefined {
  const found = (declared ? [declared] : DELIMITERS).flatMap((delimiter) => {
    const header = findHeader(sampleRows(text, delimiter), names);
    return header && header.row.cells.length > 1 ? [{ header, delimiter }] : [];
  });
  const [best] = found.sort((one, other) => other.header.row.cells.length - one.header.row.cells.length);
  return best && { ...best, rows: eachRow(text, best.delimiter) };
}

export function noteHeader({ index, row, main, aside }: Header, remarks: Remarks): void {
  remarks.notes.push(`Line ${row.line} is the header${index > 0 ? ', and what is above it is the title' : ''}.`);
  const others = row.cells.filter((cell, column) => column !== main && column !== aside && isFilled(cell));
  if (others.length > 0)
    remarks.notes.push(
      `Columns not used: ${others
        .slice(0, 8)
        .map((cell) => quoted(cell))
        .join(', ')}.`,
    );
}

/** The entries under a header. Cells beyond its width come from an unquoted delimiter in the prose column. */
export function* draftsUnder(
  header: Header,
  rows: Iterable<Row>,
  names: ColumnNames,
  delimiter?: string,
): Generator<Draft> {
  const width = header.row.cells.length;
  const prose = header[names.prose];
  const repeatsHeader = (cells: string[]) =>
    header.aside >= 0 && header.row.cells.every((cell, column) => cell === cells[column]);
  // A space after the delimiter hides a cell's quotation marks from the parser.
  const opened = (cell = '') => (cell.startsWith(' "') ? unquoted(cell) : cell);
  const fault = `is in a row with nothing under "${nameOf(header.row.cells[header.main] ?? '')}"`;

  for (const { line, cells } of rows) {
    if (line <= header.row.line || repeatsHeader(cells)) continue;
    const extra = cells.length > width ? cells.findLastIndex(isFilled) + 1 - width : 0;
    const mended =
      delimiter && extra > 0 && prose >= 0
        ? cells.toSpliced(prose, extra + 1, unquoted(cells.slice(prose, prose + extra + 1).join(delimiter)))
        : cells;
    const main = opened(mended[header.main]);
    yield isFilled(main)
      ? { line, main, aside: opened(mended[header.aside]) }
      : { line, main: cells.find(isFilled) ?? '', fault };
  }
}
