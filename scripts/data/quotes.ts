import { findAuthor } from './authors.ts';
import { readFortunes } from './fortunes.ts';
import { DROPPED } from './quote-drops.ts';
import { withoutNearDuplicates } from './quote-duplicates.ts';
import { hashQuote, isWellFormed, tidyQuote } from './quote-text.ts';
import { makeWordCheck } from './quote-words.ts';

export interface Quote {
  hash: string;
  text: string;
  author: string;
}

/** The source has hundreds of entries each from a few authors, who would otherwise crowd out the rest. */
export const MAX_PER_AUTHOR = 60;

/** Every quotation that passes the mechanical filters, one for each hash, sorted by hash. */
export function candidateQuotes(): Quote[] {
  const hasGoodWords = makeWordCheck();
  const byHash = new Map<string, Quote>();
  for (const { lines, credit } of readFortunes()) {
    const author = findAuthor(credit);
    if (author === undefined) continue;
    const text = tidyQuote(lines);
    const hash = hashQuote(text);
    if (!byHash.has(hash) && isWellFormed(text) && hasGoodWords(text)) byHash.set(hash, { hash, text, author });
  }
  return [...byHash.values()].sort((a, b) => (a.hash < b.hash ? -1 : 1));
}

function capAuthors(quotes: readonly Quote[]): Quote[] {
  const counts = new Map<string, number>();
  return quotes.filter(({ author }) => {
    const count = (counts.get(author) ?? 0) + 1;
    counts.set(author, count);
    return count <= MAX_PER_AUTHOR;
  });
}

/** Cryptoquote's built-in quotations, as commonly attributed, sorted by hash. */
export function buildQuotes(): Quote[] {
  const dropped = new Set(Object.values(DROPPED).flat());
  return capAuthors(withoutNearDuplicates(candidateQuotes().filter(({ hash }) => !dropped.has(hash))));
}
