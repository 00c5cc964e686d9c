import { checkQuote, type QuoteEntry, type WordEntry } from '../engine/entries.ts';
import { cleanKeepingTabs, listed, quoted } from '../engine/text.ts';
import { decodeText } from './decode.ts';
import { type ColumnNames, draftsUnder, findHeader, headedTable, noteHeader } from './header.ts';
import { isDivided, QUOTE_COLUMNS, quotesFromBlocks, quotesFromTable, quotesFromText } from './quotes.ts';
import { badFile, collect, type Draft, type Reading, type Remarks } from './reading.ts';
import { NO_DELIMITER, type Row, SAMPLE_ROWS, sampleRows, withoutTitle } from './rows.ts';
import { checkListedWord, WORD_COLUMNS, wordsFromTable, wordsFromText } from './words.ts';

export const LARGEST_FILE_MB = 20;

/** How one kind of list is laid out when no header says. */
interface Layout {
  columns: ColumnNames;
  fromText(text: string, remarks: Remarks, delimiter?: string): Iterable<Draft>;
  fromTable(rows: Row[]): Iterable<Draft>;
  fromBlocks?(text: string, remarks: Remarks): Iterable<Draft>;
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

function draftsOfText(written: string, layout: Layout, remarks: Remarks): Iterable<Draft> {
  const whole = cleanKeepingTabs(written).replace(CODE_FENCE, '');
  // Lines that are dealt with are emptied, not removed, so that the others keep their numbers.
  const [declaration = '', delimiter] = /^\n*"?sep=([\t,;|])"?.*/i.exec(whole) ?? [];
  const text = whole.replace(declaration.trimStart(), '');
  const table = headedTable(text, layout.columns, delimiter);
  if (table) {
    noteHeader(table.header, remarks);
    return draftsUnder(table.header, table.rows, layout.columns, table.delimiter);
  }
  if (layout.fromBlocks && isDivided(text)) return layout.fromBlocks(text, remarks);
  const header = findHeader(sampleRows(text, NO_DELIMITER), layout.columns);
  if (header) noteHeader(header, remarks);
  return layout.fromText(header ? text.replace(/\S.*/, '') : text, remarks, delimiter);
}

async function draftsOfWorkbook(bytes: Uint8Array, layout: Layout, remarks: Remarks): Promise<Iterable<Draft>> {
  const sheets = await (await import('./workbook.ts')).readSheets(bytes);
  const [sheet, rival] = sheets.length > 1 ? sheets.filter(({ rows }) => findHeader(rows, layout.columns)) : sheets;
  if (sheets.length > 1 && (!sheet || rival)) {
    const names = listed(sheets.slice(0, 4).map(({ name }) => quoted(name)));
    throw badFile(
      `could be read in two ways: the sheets ${names} all have entries. Save the one you want as a file of its own.`,
    );
  }
  if (!sheet) return [];
  if (sheets.length > 1) remarks.notes.push(`Only the sheet ${quoted(sheet.name)} is read.`);
  const header = findHeader(sheet.rows, layout.columns);
  if (!header) return layout.fromTable(withoutTitle(sheet.rows, remarks));
  noteHeader(header, remarks);
  return draftsUnder(header, sheet.rows, layout.columns);
}

async function draftsOf(file: Uint8Array | string, layout: Layout, remarks: Remarks): Promise<Iterable<Draft>> {
  if (file.length > LARGEST_FILE_MB * 1024 * 1024) {
    throw badFile(`is over ${LARGEST_FILE_MB} MB. Copy just the list into a new file.`);
  }
  if (typeof file === 'string') return draftsOfText(file, layout, remarks);
  const isArchive = file[0] === 0x50 && file[1] === 0x4b && (file[2] === 3 || file[2] === 5);
  return isArchive ? draftsOfWorkbook(file, layout, remarks) : draftsOfText(decodeText(file), layout, remarks);
}

function usable<Entry>(reading: Reading<Entry>, noun: string): Reading<Entry> {
  if (reading.entries.length > 0) return reading;
  const [first] = reading.skipped;
  const cause = first ? `has no usable ${noun} (line ${first.line}: ${first.reason})` : `has no ${noun}s in it`;
  throw badFile(`${cause}. Write one ${noun} on each line.`);
}

/** Reads a word list from a file's bytes, or from pasted text. Throws a `HunchboxError` if nothing in it can be used. */
export async function readWords(file: Uint8Array | string): Promise<Reading<WordEntry>> {
  const remarks: Remarks = { notes: [] };
  const drafts = await draftsOf(file, WORDS, remarks);
  const reading = usable(
    collect(drafts, checkListedWord, ({ word }) => word, remarks),
    'word',
  );
  const sample = reading.entries.slice(0, SAMPLE_ROWS);
  const sentences = sample.filter(({ word, clue = '' }) => word.includes(' ') && /[.!?]["”]?$/.test(clue || word));
  if (sentences.length > sample.length * 0.6)
    reading.notes.push('These look like sentences. If they are quotations, read them as such.');
  const [first, ...rest] = sample;
  if (first && !first.clue && rest.length > 1 && rest.every(({ clue }) => clue)) {
    reading.notes.push(`Only ${quoted(first.word)} has no clue. If it is a title, end it with a colon.`);
  }
  return reading;
}

/** Reads quotations from a file's bytes, or from pasted text. Throws a `HunchboxError` if nothing in it can be used. */
export async function readQuotes(file: Uint8Array | string): Promise<Reading<QuoteEntry>> {
  const remarks: Remarks = { notes: [] };
  const drafts = await draftsOf(file, QUOTES, remarks);
  return usable(
    collect(drafts, checkQuote, ({ text }) => text, remarks),
    'quotation',
  );
}
