import { count } from '../../engine/text.ts';
import type { Skipped } from '../../lists/reading.ts';

/** How many entries of a list were skipped, and why the first was. Undefined if none was. */
export function skippedInWords(skipped: readonly Skipped[]): string | undefined {
  const [first] = skipped;
  return first && `Skipped ${count(skipped.length, 'entry', 'entries')}. Line ${first.line}: ${first.reason}.`;
}
