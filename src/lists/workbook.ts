import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { HunchboxError } from '../engine/errors.ts';
import { cleanText } from '../engine/text.ts';
import { SAVE_AS } from './decode.ts';
import { badFile } from './reading.ts';
import { isFilled, type Row } from './rows.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

const LARGEST_UNPACKED = 100 * 1024 * 1024;
const MOST_CELLS = 10_000_000;

const tooLarge = () => badFile('is a workbook that unpacks to over 100 MB. Copy just the list into a new one.');

/** Reads the archive's directory, and unpacks nothing. */
function checkDirectory(bytes: Uint8Array): void {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter(file) {
      names.push(file.name);
      size += file.originalSize;
      return false;
    },
  });
  if (names.includes('word/document.xml')) throw badFile(`is a Word document (.docx). ${SAVE_AS}`);
  if (names.includes('content.xml')) throw badFile(`is an OpenDocument file (.ods, .odt). ${SAVE_AS}`);
  if (!names.includes('xl/workbook.xml')) throw badFile(`is an archive, but not an .xlsx workbook. ${SAVE_AS}`);
  if (size > LARGEST_UNPACKED) throw tooLarge();
}

/** Unpacks the XML parts a little at a time, since the directory's sizes may be false. */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const STEP = 8192;
  const pieces = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      if (size > LARGEST_UNPACKED) throw tooLarge();
      pieces.get(file.name)?.push(piece as Uint8Array<ArrayBuffer>);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  const parts: Record<string, Uint8Array> = {};
  for (const [name, part] of pieces) parts[name] = new Uint8Array(await new Blob(part).arrayBuffer());
  return parts;
}

/** The reader fills in the whole grid, so one far-off cell would exhaust the memory. */
function checkExtent(sheetXml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row] of sheetXml.matchAll(/ r="([A-Z]+)(\d+)"[^>]{0,200}(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns > MOST_CELLS)
    throw badFile('has cells spread over too large a sheet. Copy just the list into a new one.');
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : cleanText(String(value ?? ''));
}

/** The sheets of an .xlsx file that have something in them. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkDirectory(bytes);
    const parts = await unpack(bytes);
    for (const [name, part] of Object.entries(parts))
      if (name.includes('worksheets/')) checkExtent(new TextDecoder().decode(part));
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data
          .map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
          .filter(({ cells }) => cells.some(isFilled)),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof HunchboxError
      ? error
      : badFile('is a damaged workbook or archive. Open it and save it again.');
  }
}
