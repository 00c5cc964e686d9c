import { readFileSync } from 'node:fs';
import { HunchboxError } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';

export async function entriesForGame(kind: 'words' | 'quotes', path: string): Promise<unknown[]> {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    throw new HunchboxError('bad-file', `Cannot read ${quoted(path)}.`);
  }
  return text.split(kind === 'quotes' && /^=====/m.test(text) ? /^=====\s*$/m : '\n').filter((entry) => entry.trim());
}
