import { base64urlnopad } from '@scure/base';
import { type QuoteEntry, quoteFrom, type WordEntry, wordFrom } from '../../../engine/entries.ts';
import { HunchboxError } from '../../../engine/errors.ts';
import { cleanLine } from '../../../engine/text.ts';

export interface List {
  name: string;
  kind: 'words' | 'quotes';
  entries: (WordEntry | QuoteEntry)[];
}

// A link's fragment is `list=1.` and then the list as JSON, packed by zlib (whose checksum catches slips), in base64url.
const FORMAT = 1;
const LONGEST_LINK = 60_000;
const LARGEST_UNPACKED = 1_000_000;
export const LONGEST_NAME = 60;

const damaged = () => new HunchboxError('bad-id', 'That link is damaged or cut short. Copy the whole of it again.');
const tooLarge = () => new HunchboxError('bad-id', 'That link is far too large to be a list from Hunchbox.');

export async function makeListLink({ name, kind, entries }: List): Promise<string> {
  const json = new Blob([JSON.stringify({ name, kind, entries })]);
  if (json.size <= LARGEST_UNPACKED) {
    const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
    const fragment = `list=${FORMAT}.${base64urlnopad.encode(new Uint8Array(packed))}`;
    if (fragment.length <= LONGEST_LINK) return fragment;
  }
  throw new HunchboxError('bad-option', 'This list is too long for a link. Share its file instead.');
}

/** Stops at the limit, because a small link can unpack to something huge. */
async function unpack(encoded: string): Promise<string> {
  const packed = new Blob([new Uint8Array(base64urlnopad.decode(encoded))]);
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_UNPACKED) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  const reader = packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limited).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read())
    text += decoder.decode(part.value, { stream: true });
  return text;
}

/** Takes a whole link or its fragment. Throws a `HunchboxError` if it cannot be used. */
export async function parseListLink(link: string): Promise<List> {
  const fragment = link.slice(Math.max(0, link.lastIndexOf('list=')));
  if (fragment.length > LONGEST_LINK) throw tooLarge();
  const [, format, encoded = ''] = /^list=(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(format) > FORMAT)
    throw new HunchboxError('newer-format', 'That list is from a newer Hunchbox: update to open it.');
  try {
    const { name, kind, entries }: Record<string, unknown> = JSON.parse(await unpack(encoded));
    const isList = typeof name === 'string' && (kind === 'words' || kind === 'quotes') && Array.isArray(entries);
    if (!isList || entries.length === 0) throw damaged();
    return {
      name: cleanLine(name).slice(0, LONGEST_NAME) || 'A shared list',
      kind,
      entries: entries.map((entry) => (kind === 'words' ? wordFrom(entry) : quoteFrom(entry))),
    };
  } catch (error) {
    throw error instanceof HunchboxError && error.code === 'bad-id' ? error : damaged();
  }
}
