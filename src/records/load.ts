import { hashText } from '../engine/hash.ts';
import { parseJson } from '../engine/json.ts';
import { count } from '../engine/text.ts';
import { type GameRecord, identityOf } from './record.ts';
import type { Storage } from './storage.ts';

/** Everything on record, oldest first. */
export interface History {
  finished: GameRecord[];
  unfinished: GameRecord[];
}

const NEWER = 'Some records are from a newer Hunchbox. They are left alone: update to see them.';

/** Reads what can be read. Damage is set aside and told of, once; a newer format is only told of. */
export async function loadHistory(storage: Storage, tell: (message: string) => void): Promise<History> {
  const setAside = async (name: string, text: string, what: string) => {
    const place = await storage.setAside(`${name}-${hashText(what + text).toString(16)}`, text);
    if (place) tell(`${what} could not be read. The rest is kept, and the damaged text is set aside in ${place}.`);
  };

  // Unfinished games first: one that ends between the two reads is then seen twice, rather than never.
  const saves = await storage.readUnfinished();
  const lines = await storage.readLog();
  // A first visit is spared the validator's download.
  if (saves.length + lines.length === 0) return { finished: [], unfinished: [] };
  const { checkFully, checkShape } = await import('./parse.ts');
  const finished = new Map<string, GameRecord>();
  const damaged: string[] = [];
  for (const line of lines) {
    const parsed = checkShape(parseJson(line));
    if ('newer' in parsed) tell(NEWER);
    else if ('fault' in parsed || parsed.record.status === 'playing') damaged.push(line);
    else finished.set(identityOf(parsed.record), { ...finished.get(identityOf(parsed.record)), ...parsed.record });
  }
  if (damaged.length > 0) {
    await setAside('log', damaged.join('\n'), `${count(damaged.length, 'line')} of your finished games`).catch(() =>
      tell('Some finished games are damaged, and could not be read.'),
    );
  }

  const ended = new Set([...finished.values()].map(({ key }) => key));
  const unfinished: GameRecord[] = [];
  for (const { key, text } of saves) {
    const parsed = checkFully(parseJson(text));
    if ('newer' in parsed) tell(NEWER);
    else if ('record' in parsed && parsed.record.status === 'playing') {
      if (!ended.has(parsed.record.key)) unfinished.push(parsed.record);
    } else {
      await setAside(key, text, 'An unfinished game')
        .then(() => storage.removeUnfinished(key))
        .catch(() => tell('An unfinished game is damaged, and could not be read.'));
    }
  }
  const byTime = (one: GameRecord, other: GameRecord) => one.updated - other.updated;
  return { finished: [...finished.values()].sort(byTime), unfinished: unfinished.sort(byTime) };
}
