import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { Records } from '../../records/records.ts';
import { memoryStorage, type Storage } from '../../records/storage.ts';
import { causeOf, writeWhole } from './files.ts';
import { warn } from './output.ts';

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** docs/formats.md describes the folder. */
export function fileStorage(home: string): Storage {
  const log = join(home, 'finished.jsonl');
  const unfinished = join(home, 'unfinished');
  const folder = (path: string) => {
    mkdirSync(path, { recursive: true });
    return path;
  };
  const explained =
    <Inputs extends unknown[], Output>(work: (...inputs: Inputs) => Output) =>
    async (...inputs: Inputs) => {
      try {
        return work(...inputs);
      } catch (error) {
        throw new Error(`${home}: ${causeOf(error)}`);
      }
    };

  return {
    readLog: explained(() =>
      (unlessMissing(() => readFileSync(log, 'utf8')) ?? '').split('\n').filter((line) => line.trim()),
    ),

    appendLog: explained((lines: string[]) => {
      folder(home);
      const descriptor = openSync(log, 'a');
      try {
        // One appending write is not interleaved with another's. The first line break closes any line left torn.
        writeFileSync(descriptor, `\n${lines.join('\n')}\n`);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    }),

    readUnfinished: explained(() =>
      (unlessMissing(() => readdirSync(unfinished)) ?? []).flatMap((name) => {
        const text = name.endsWith('.json')
          ? unlessMissing(() => readFileSync(join(unfinished, name), 'utf8'))
          : undefined;
        return text === undefined ? [] : { key: name.slice(0, -'.json'.length), text };
      }),
    ),

    writeUnfinished: explained((key: string, text: string) =>
      writeWhole(join(folder(unfinished), `${key}.json`), text),
    ),

    removeUnfinished: explained((key: string) => rmSync(join(unfinished, `${key}.json`), { force: true })),

    setAside: explained((name: string, text: string) => {
      const path = join(folder(join(home, 'damaged')), `${name}.txt`);
      if (existsSync(path)) return undefined;
      writeWhole(path, text);
      return path;
    }),
  };
}

/** The player's records; or, with `save` false, ones that vanish at exit. */
export function openRecords(save = true, notify = warn): Records {
  const home = process.env.HUNCHBOX_HOME || envPaths('hunchbox', { suffix: '' }).data;
  return new Records(save ? fileStorage(home) : memoryStorage(), notify);
}
