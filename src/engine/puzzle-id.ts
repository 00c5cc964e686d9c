import { base32crockford } from '@scure/base';
import { HunchboxError } from './errors.ts';
import { hashBytes } from './hash.ts';
import { quoted } from './text.ts';

// An ID is `hb`, the format version, the game's tag, a hyphen, and Crockford's base 32 of a four-byte check followed
// by the scrambled fields. docs/formats.md has the details.
const FORMAT = 1;
const SEPARATOR = '\x1f';
const CHECK_BYTES = 4;
const LONGEST_ID = 20_000;

export interface PackedPuzzle {
  tag: string;
  fields: string[];
}

export function makeId({ tag, fields }: PackedPuzzle): string {
  const body = new TextEncoder().encode(fields.join(SEPARATOR));
  const check = checkOf(tag, body);
  const bytes = new Uint8Array(CHECK_BYTES + body.length);
  new DataView(bytes.buffer).setUint32(0, check);
  bytes.set(scrambled(body, check), CHECK_BYTES);
  return `hb${FORMAT}${tag}-${base32crockford.encode(bytes).toLowerCase()}`;
}

/** Takes an ID, or a link that ends in `#p=ID`. Letter case, spaces and line breaks do not matter. */
export function parseId(idOrLink: unknown): PackedPuzzle {
  if (typeof idOrLink !== 'string') throw badId('A puzzle ID must be a string.');
  if (idOrLink.length > LONGEST_ID) throw badId('That is too long to be a puzzle ID.');
  const id = (idOrLink.split('#p=').at(-1) ?? '').replace(/\s/g, '').toLowerCase();
  const [, format, tag, encoded] = /^hb(\d+)([a-z])-(.*)$/.exec(id) ?? [];
  if (!format || !tag || encoded === undefined) {
    throw badId(`${quoted(idOrLink)} is not a puzzle ID: one starts like "hb1w-".`);
  }
  if (Number(format) > FORMAT) {
    throw new HunchboxError('newer-format', 'That puzzle ID is mistyped, or from a newer Hunchbox: update to open it.');
  }
  const body = Number(format) === FORMAT ? verifiedBody(tag, encoded) : undefined;
  if (!body) throw badId('That puzzle ID is mistyped or cut short. Copy the whole of it again.');
  return { tag, fields: new TextDecoder().decode(body).split(SEPARATOR) };
}

function verifiedBody(tag: string, encoded: string): Uint8Array | undefined {
  let bytes: Uint8Array;
  try {
    bytes = base32crockford.decode(encoded);
  } catch {
    return undefined;
  }
  if (bytes.length <= CHECK_BYTES) return undefined;
  const check = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const body = scrambled(bytes.subarray(CHECK_BYTES), check);
  return checkOf(tag, body) === check ? body : undefined;
}

function checkOf(tag: string, body: Uint8Array): number {
  return hashBytes(Uint8Array.of(tag.charCodeAt(0), ...body));
}

/** Hides the answer from a glance, not from a programmer. Applied twice it undoes itself. */
function scrambled(bytes: Uint8Array, seed: number): Uint8Array {
  let state = seed;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return byte ^ (state >>> 24);
  });
}

export function badId(message: string): HunchboxError {
  return new HunchboxError('bad-id', message);
}
