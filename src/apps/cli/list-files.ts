import type { QuoteEntry, WordEntry } from '../../engine/entries.ts';
import { HunchboxError } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';
import { LARGEST_FILE_MB, readQuotes, readWords } from '../../lists/read.ts';
import type { Reading } from '../../lists/reading.ts';
import { skippedInWords } from '../common/list-words.ts';
import { readUserFile } from './files.ts';
import { warn } from './output.ts';

export type ListKind = 'words' | 'quotes';

export async function readListFile(kind: ListKind, path: string): Promise<Reading<WordEntry | QuoteEntry>> {
  const bytes = readUserFile(path, LARGEST_FILE_MB);
  try {
    return await (kind === 'words' ? readWords(bytes) : readQuotes(bytes));
  } catch (error) {
    if (!(error instanceof HunchboxError)) throw error;
    throw new HunchboxError(
      error.code,
      error.message.replace(/^The file/, () => quoted(path, 200)),
    );
  }
}

/** The entries of a file, with one warning if some had to be skipped. */
export async function entriesForGame(kind: ListKind, path: string): Promise<(WordEntry | QuoteEntry)[]> {
  const { entries, skipped } = await readListFile(kind, path);
  const note = skippedInWords(skipped);
  if (note) {
    const more = skipped.length > 1 ? ` See them all with: hunchbox check ${kind} ${quoted(path, 200)}` : '';
    warn(note + more);
  }
  return entries;
}
