import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { badFile } from './reading.ts';

export const SAVE_AS = 'Save the list as plain text, CSV or .xlsx.';

/** Files that people pick by mistake, by their first bytes read as Windows-1252. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, 'a PDF'],
  [/^(‰PNG|ÿØÿ|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, 'a picture'],
  [/^ÐÏ.à/s, 'an old Word or Excel file (.doc, .xls), or one with a password'],
  [/^\{\\rtf/, 'rich text (.rtf)'],
  [/^(ï»¿)?\s*<(!doctype|html|\?xml|svg)/i, 'a web page or XML'],
  [/^(ÿþ\0\0|\0\0þÿ)/, 'in UTF-32'],
];

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, Latin text shows itself by a zero in every other byte.
  const sample = bytes.subarray(0, 2000);
  const [even = 0, odd = 0] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (Math.max(even, odd) < sample.length / 4 || Math.min(even, odd) > sample.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** What the letters of Mac, DOS, Cyrillic and Greek code pages turn into when taken for Windows-1252. */
const OTHER_CODE_PAGE = /[a-z][Ž\x81\x8d\x8f\x90\x9d]|[a-z][‚ƒ„†‡ˆ‰ŠŸÕ³¹][a-z]|[À-ÿ]{5}/;

/** Each line that is not UTF-8 is Windows-1252, since a file pasted together from two others can have both. */
function fromMixed(bytes: Uint8Array): string {
  let start = 0;
  const lines = windows1252toString(bytes)
    .split(/(?<=[\r\n])/)
    .map((line) => {
      start += line.length;
      const hasUtf8Lead = /[Â-ô][^\0-\x7f]/.test(line);
      const modern = hasUtf8Lead ? fromUtf8(bytes.subarray(start - line.length, start)) : undefined;
      if (modern === undefined && OTHER_CODE_PAGE.test(line)) {
        throw badFile('is in an encoding that could be read in more than one way. Save it again as UTF-8.');
      }
      return modern ?? line;
    });
  return lines.join('');
}

function looksBinary(bytes: Uint8Array): boolean {
  const sample = bytes.subarray(0, 4000);
  const controls = sample.filter((byte) => byte < 7 || (byte > 13 && byte < 26)).length;
  return controls > Math.max(4, sample.length / 25);
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. Throws for anything that is not plain text. */
export function decodeText(bytes: Uint8Array): string {
  const start = windows1252toString(bytes.subarray(0, 64));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw badFile(`is ${kind}. ${SAVE_AS}`);
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  if (looksBinary(bytes)) throw badFile(`is not text. ${SAVE_AS}`);
  return fromUtf8(bytes) ?? fromMixed(start.startsWith('ï»¿') ? bytes.subarray(3) : bytes);
}
