import { checkQuote, checkWord, type QuoteEntry, type WordEntry } from '../engine/entries.ts';
import { cleanKeepingTabs, listed, quoted } from '../engine/text.ts';
import { decodeText } from './decode.ts';
import { type ColumnNames, draftsUnder, findHeader, headedTable, noteHeader } from './header.ts';
import { isDivided, QUOTE_COLUMNS, quotesFromBlocks, quotesFromTable, quotesFromText } from './quotes.ts';
import { badFile, collect, type Draft, type Reading } from './reading.ts';
import { NO_DELIMITER, type Row, sampleRows, withoutTitle } from './rows.ts';
import { WORD_COLUMNS, wordsFromTable, wordsFromText } from './words.ts';

export const LARGEST_FILE_MB = 20;

/** How one kind of list is laid out when no header says. */
interface Layout {
  columns: ColumnNames;
  fromText(text: string, notes: string[], delimiter?: string): Iterable<Draft>;
  fromTable(rows: Row[]): Iterable<Draft>;
  fromBlocks?(text: string, notes: string[]): Iterable<Draft>;
}

const WORDS: Layout = { columns: WORD_COLUMNS, fromText: wordsFromText, fromTable: wordsFromTable };
const QUOTES: Layout = {
  columns: QUOTE_COLUMNS,
  fromText: quotesFromText,
  fromTable: quotesFromTable,
  fromBlocks: quotesFromBlocks,
};

/** What surrounds a list that was copied from a chat. */
const CODE_FENCE = /^```\w* *$/gm;

function draftsOfText(written: string, layout: Layout, notes: string[]): Iterable<Draft> {
  const whole = cleanKeepingTabs(written).replace(CODE_FENCE, '');
  // Lines that are dealt with are emptied, not removed, so that the others keep their numbers.
  const [declaration = '', delimiter] = /^\n*"?sep=([\t,;|])"?.*/i.exec(whole) ?? [];
  const text = whole.replace(declaration.trimStart(), '');
  const table = headedTable(text, layout.columns, delimiter);
  if (table) {
    noteHeader(table.header, notes);
    return draftsUnder(table.header, table.rows, layout.columns, table.delimiter);
  }
  if (layout.fromBlocks && isDivided(text)) return layout.fromBlocks(text, notes);
  const header = findHeader(sampleRows(text, NO_DELIMITER), layout.columns);
  if (header) noteHeader(header, notes);
  return layout.fromText(header ? text.replace(/\S.*/, '') : text, notes, delimiter);
}

async function draftsOfWorkbook(bytes: Uint8Array, layout: Layout, notes: string[]): Promise<Iterable<Draft>> {
  const sheets = await (await import('./workbook.ts')).readSheets(bytes);
  const [sheet, rival] = sheets.length > 1 ? sheets.filter(({ rows }) => findHeader(rows, layout.columns)) : sheets;
  if (sheets.length > 1 && (!sheet || rival)) {
    const names = listed(sheets.slice(0, 4).map(({ name }) => quoted(name)));
    throw badFile(
      `could be read in two ways: the sheets ${names} all have entries. Save the one you want as a file of its own.`,
    );
  }
  if (!sheet) return [];
  if (sheets.length > 1) notes.push(`Only the sheet ${quoted(sheet.name)} is read.`);
  const header = findHeader(sheet.rows, layout.columns);
  if (!header) return layout.fromTable(withoutTitle(sheet.rows, notes));
  noteHeader(header, notes);
  return draftsUnder(header, sheet.rows, layout.columns);
}

async function draftsOf(file: Uint8Array | string, layout: Layout, notes: string[]): Promise<Iterable<Draft>> {
  if (file.length > LARGEST_FILE_MB * 1024 * 1024) {
    throw badFile(`is over ${LARGEST_FILE_MB} MB. Copy just the list into a new file.`);
  }
  if (typeof file === 'string') return draftsOfText(file, layout, notes);
  const isArchive = file[0] === 0x50 && file[1] === 0x4b && (file[2] === 3 || file[2] === 5);
  return isArchive ? draftsOfWorkbook(file, layout, notes) : draftsOfText(decodeText(file), layout, notes);
}

function usable<Entry>(reading: Reading<Entry>, noun: string): Reading<Entry> {
  if (reading.entries.length > 0) return reading;
  const [first] = reading.skipped;
  const cause = first ? `has no usable ${noun} (line ${first.line}: ${first.reason})` : `has no ${noun}s in it`;
  throw badFile(`${cause}. Write one ${noun} on each line.`);
}

/** Reads a word list from a file's bytes, or from pasted text. Throws a `HunchboxError` if nothing in it can be used. */
export async function readWords(file: Uint8Array | string): Promise<Reading<WordEntry>> {
  const notes: string[] = [];
  const drafts = await draftsOf(file, WORDS, notes);
  return usable(
    collect(drafts, checkWord, ({ word }) => word, notes),
    'word',
  );
}

/** Reads quotations from a file's bytes, or from pasted text. Throws a `HunchboxError` if nothing in it can be used. */
export async function readQuotes(file: Uint8Array | string): Promise<Reading<QuoteEntry>> {
  const notes: string[] = [];
  const drafts = await draftsOf(file, QUOTES, notes);
  return usable(
    collect(drafts, checkQuote, ({ text }) => text, notes),
    'quotation',
  );
}
