import type { Reading } from '../../../lists/reading.ts';
import { type List, makeListLink, parseListLink } from './list-link.ts';

/** What the list pages ask of the worker. */
export const listWork = {
  makeListLink,
  parseListLink,
  async readList(kind: List['kind'], source: Blob | string): Promise<Reading<List['entries'][number]>> {
    const { LARGEST_FILE_MB, readQuotes, readWords } = await import('../../../lists/read.ts');
    // One byte over the limit is enough for the reader to refuse it.
    const enough = LARGEST_FILE_MB * 1024 * 1024 + 1;
    const file = typeof source === 'string' ? source : new Uint8Array(await source.slice(0, enough).arrayBuffer());
    return kind === 'words' ? readWords(file) : readQuotes(file);
  },
};
