import type { Checked } from '../engine/entries.ts';
import { HunchboxError } from '../engine/errors.ts';
import { quoted } from '../engine/text.ts';
import { FirstSeen } from './first-seen.ts';

/** An entry that cannot be played, and the line of the file (or row of the sheet) where it starts. */
export interface Skipped {
  line: number;
  reason: string;
}

export interface Remarks {
  /** What else was left out or assumed: a title, a header, repeats. */
  notes: string[];
  title?: string;
}

/** How a file was read. */
export interface Reading<Entry> extends Remarks {
  entries: Entry[];
  skipped: Skipped[];
}

/** An entry as written: the word or quotation, and its clue or author. */
export interface Draft {
  line: number;
  main: string;
  aside?: string;
  /** Set when its place in the file already shows that it is no entry. */
  fault?: string;
}

/** The message goes on from "The file ...", and says what to do. */
export function badFile(predicate: string): HunchboxError {
  return new HunchboxError('bad-file', `The file ${predicate}`);
}

/** Checks each draft and drops repeats. A repeat fills in a clue or an author that the first lacked. */
export function collect<Entry extends object>(
  drafts: Iterable<Draft>,
  check: (main: string, aside?: string) => Checked<Entry>,
  keyOf: (entry: Entry) => string,
  remarks: Remarks,
): Reading<Entry> {
  const entries: Entry[] = [];
  const seen = new FirstSeen();
  let repeats = 0;
  const skipped: Skipped[] = [];
  for (const { line, main, aside, fault } of drafts) {
    const checked = fault ? { fault } : check(main, aside);
    if ('fault' in checked) {
      skipped.push({ line, reason: `${quoted(main || aside)} ${checked.fault}` });
      continue;
    }
    const place = seen.placeOf(keyOf(checked.entry));
    if (place === entries.length) entries.push(checked.entry);
    else {
      entries[place] = { ...checked.entry, ...entries[place] };
      repeats++;
    }
  }
  if (repeats > 0) remarks.notes.push(`Repeats dropped: ${repeats}.`);
  return { entries, skipped, ...remarks };
}
