import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { HunchboxError } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the name',
  ENOTDIR: 'a part of its path is not a folder. Check the name',
  EISDIR: 'it is a folder. Name a file inside it',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

/** A failure of the file system, in words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function fileError(verb: string, path: string, cause: string): HunchboxError {
  return new HunchboxError('bad-file', `Cannot ${verb} ${quoted(path, 200)}: ${cause}.`);
}

/** Reads a user's file or, for `-`, standard input. It stops at the limit, so an endless device does no harm. */
export function readUserFile(path: string, mostMegabytes: number): Uint8Array {
  const limit = mostMegabytes * 1024 * 1024;
  let descriptor: number | undefined;
  try {
    descriptor = path === '-' ? 0 : openSync(path, 'r');
    let size = fstatSync(descriptor).size > limit ? Infinity : 0;
    const bytes = Buffer.allocUnsafe(limit + 1);
    for (let got = 1; got > 0 && size <= limit; size += got)
      got = readSync(descriptor, bytes, size, bytes.length - size, null);
    if (size > limit) throw new Error(`it is over ${mostMegabytes} MB. Use a smaller file`);
    return bytes.subarray(0, size);
  } catch (error) {
    throw fileError('read', path, causeOf(error));
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/** Writes beside the file and then renames, so that the file is whole or untouched wherever the program stops. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}

/** Throws if the path cannot be written, so that a command can fail before its work. Gives what is there already. */
export function checkWritable(path: string): Stats | undefined {
  try {
    // A `-` is standard input where a file is read, so whoever types it here does not want a file of that name.
    if (path === '' || path === '-') throw new Error('it is not the name of a file. Name one');
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) throw new Error(CAUSES.EISDIR);
    if (!existing || existing.isFile()) accessSync(dirname(existing ? realpathSync(path) : path), constants.W_OK);
    return existing;
  } catch (error) {
    throw fileError('write', path, causeOf(error));
  }
}

export function writeUserFile(path: string, content: string | Uint8Array): void {
  try {
    // Renaming over a device or a pipe would replace it, not write to it.
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else writeWhole(existing ? realpathSync(path) : path, content);
  } catch (error) {
    throw fileError('write', path, causeOf(error));
  }
}
