import { type DBSchema, openDB } from 'idb';
import { lazily } from '../../../engine/data-files.ts';
import { hashText } from '../../../engine/hash.ts';
import type { List } from './list-link.ts';
import { notify } from './notices.ts';

interface Schema extends DBSchema {
  lists: { key: string; value: List };
}

const database = lazily(async () =>
  openDB<Schema>('hunchbox-lists', 1, { upgrade: (created) => void created.createObjectStore('lists') }),
);

/** Lists that the storage refused. They last until the page is closed. */
const unsaved = new Map<string, List>();

/** Made from the contents, so that a link opened twice is kept once. */
export const keyOf = ({ name, entries }: List) => hashText(JSON.stringify([name, entries])).toString(36);

export async function keptLists(): Promise<Map<string, List>> {
  const lists = new Map(unsaved);
  try {
    for await (const { key, value } of (await database()).transaction('lists').store) lists.set(key, value);
  } catch {
    // With storage blocked there is nothing to read. `keepList` says so when it matters.
  }
  return lists;
}

export async function keepList(list: List): Promise<string> {
  const key = keyOf(list);
  try {
    await (await database()).put('lists', list, key);
    void navigator.storage?.persist?.().catch(() => undefined);
  } catch {
    unsaved.set(key, list);
    notify("This browser's storage is blocked or full, so the list lasts only until you reload. Its link will keep.");
  }
  return key;
}

export async function forgetList(key: string): Promise<void> {
  if (unsaved.delete(key)) return;
  await database()
    .then((open) => open.delete('lists', key))
    .catch(() => notify("The list could not be deleted: this browser's storage is blocked."));
}
