import { type DBSchema, openDB } from 'idb';
import { lazily } from '../../../engine/data-files.ts';
import type { Storage } from '../../../records/storage.ts';

interface Schema extends DBSchema {
  log: { key: number; value: string };
  unfinished: { key: string; value: { key: string; text: string } };
  damaged: { key: string; value: string };
}

const database = lazily(async () =>
  openDB<Schema>('hunchbox', 1, {
    upgrade(created) {
      created.createObjectStore('log', { autoIncrement: true });
      created.createObjectStore('unfinished', { keyPath: 'key' });
      created.createObjectStore('damaged');
    },
  }),
);

/** Other tabs listen here, to show what this one has played. */
export const changes = new BroadcastChannel('hunchbox');

/** Some browsers put this to the player, so it waits until there is something to keep. */
const askToKeep = lazily(async () => navigator.storage?.persist?.().catch(() => false));

export const browserStorage: Storage = {
  readLog: async () => (await database()).getAll('log'),

  async appendLog(lines) {
    const { store, done } = (await database()).transaction('log', 'readwrite');
    await Promise.all([...lines.map((line) => store.add(line)), done]);
    changes.postMessage('log');
    void askToKeep();
  },

  readUnfinished: async () => (await database()).getAll('unfinished'),

  async writeUnfinished(key, text) {
    await (await database()).put('unfinished', { key, text });
    void askToKeep();
  },

  removeUnfinished: async (key) => (await database()).delete('unfinished', key),

  async setAside(name, text) {
    const open = await database();
    if (await open.getKey('damaged', name)) return undefined;
    await open.put('damaged', text, name);
    return "this browser's storage";
  },
};
