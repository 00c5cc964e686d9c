/**
 * Where records live: files in a terminal, IndexedDB in a browser. Nothing is ever read, changed and written back, so
 * any number of programs can share one store without locks.
 */
export interface Storage {
  /** The lines of the log of finished games. */
  readLog(): Promise<string[]>;
  /** Adds lines to the log, safely against other writers. */
  appendLog(lines: string[]): Promise<void>;
  readUnfinished(): Promise<{ key: string; text: string }[]>;
  /** Replaces the text whole or not at all. */
  writeUnfinished(key: string, text: string): Promise<void>;
  removeUnfinished(key: string): Promise<void>;
  /** Keeps damaged text for a person to look at. Gives where it went, or undefined if it is there already. */
  setAside(name: string, text: string): Promise<string | undefined>;
}

/** For `--no-save`, and for a browser that blocks storage. */
export function memoryStorage(): Storage {
  const log: string[] = [];
  const unfinished = new Map<string, string>();
  const damaged = new Set<string>();
  return {
    readLog: async () => [...log],
    async appendLog(lines) {
      for (const line of lines) log.push(line);
    },
    readUnfinished: async () => [...unfinished].map(([key, text]) => ({ key, text })),
    writeUnfinished: async (key, text) => void unfinished.set(key, text),
    removeUnfinished: async (key) => void unfinished.delete(key),
    setAside: async (name) => (damaged.size < damaged.add(name).size ? name : undefined),
  };
}
