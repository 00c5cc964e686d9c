// The cryptogram solver: how often it gets every letter right, how fast, and in how much space.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { plainText, type QuoteEntry } from '../src/engine/entries.ts';
import { decoded, encipher } from '../src/games/cryptoquote/cipher.ts';
import type { Solver } from '../src/games/cryptoquote/coach/solver/contract.ts';
import { loadSolver } from '../src/games/cryptoquote/coach/solver/index.ts';
import { againstBareNode, PROGRAM, peakMemory, timeNode } from './processes.ts';
import { median, report, reportMemory, timed } from './report.ts';

interface Cryptogram {
  plain: string;
  cipher: string;
}

/** The fewest and most letters, and the percentage to be solved. */
const BUCKETS = [
  [25, 39, 88],
  [40, 59, 93],
  [60, 99, 95],
  [100, 160, 99],
] as const;

/** One key serves, since no reading depends on the key. */
const KEY = 'qwertyuiopasdfghjklzxcvbnm';

const lettersIn = (text: string) => text.replace(/[^a-z]/g, '').length;
const linesOf = (file: string) => readFileSync(file, 'utf8').trim().split('\n');

function cryptogramOf(text: string): Cryptogram {
  const plain = plainText(text);
  return { plain, cipher: encipher(plain, KEY) };
}

/** Each line is JSON with `plain` and `cipher`. */
function readCryptograms(file: string): Cryptogram[] {
  return linesOf(file).map((line) => {
    const { plain, cipher }: Cryptogram = JSON.parse(line);
    return { plain: plainText(plain), cipher: plainText(cipher) };
  });
}

function reportSolved(solver: Solver, label: string, set: Cryptogram[], atLeast: number): number[] {
  let solved = 0;
  const times = set.map(({ plain, cipher }) => {
    const started = performance.now();
    const [best] = solver.read(cipher, {}, 1);
    const time = performance.now() - started;
    if (best && decoded(cipher, best.letters).toLowerCase() === plain) solved++;
    return time;
  });
  if (set.length > 0) report(`${label} (${set.length})`, (100 * solved) / set.length, '% solved', { atLeast });
  return times;
}

function reportBuckets(solver: Solver, label: string, set: Cryptogram[]): number[] {
  return BUCKETS.flatMap(([fewest, most, target]) => {
    const bucket = set.filter(({ plain }) => lettersIn(plain) >= fewest && lettersIn(plain) <= most);
    return reportSolved(solver, `${label}, ${fewest}–${most} letters`, bucket, target);
  });
}

async function timeToRead(solver: Solver, cipher: string): Promise<number> {
  return (await timed(() => solver.read(cipher, {}, 1)))[1];
}

/** The median over several texts of about this many letters, each a run of quotations. */
async function timeAtLength(solver: Solver, quotations: Cryptogram[], letters: number): Promise<number> {
  const times: number[] = [];
  for (let first = 0; first < 1100; first += 100) {
    const words = quotations.slice(first).flatMap(({ cipher }) => cipher.split(/\s+/));
    let count = 0;
    const end = words.findIndex((word) => {
      count += lettersIn(word);
      return count >= letters;
    });
    times.push(await timeToRead(solver, words.slice(0, end + 1).join(' ')));
  }
  return median(times);
}

/** The letters of a text, shifted by a Vigenère key, so that no substitution reads it. */
function junkFrom(text: string): string {
  return text.replace(/[a-z]/g, (letter, at: number) => KEY.charAt((letter.charCodeAt(0) + 7 * (at % 11)) % 26));
}

export async function run({ cryptograms: file }: Record<string, string | undefined>): Promise<void> {
  const solver = await loadSolver();
  const entries: QuoteEntry[] = JSON.parse(readFileSync('data/quotes.json', 'utf8'));
  const quotations = entries.map(({ text }) => cryptogramOf(text));
  const puns = linesOf('bench/puns.txt').map(cryptogramOf);
  const times = [
    ...reportBuckets(solver, 'built-in quotations', quotations),
    ...(file ? reportBuckets(solver, 'given file', readCryptograms(file)) : []),
    ...reportSolved(solver, 'puns', puns, 95),
  ];
  report('median time, once loaded', median(times), 'ms', { atMost: 50 });
  report('longest time', Math.max(...times), 'ms', { atMost: 2000 });

  const longest = quotations
    .map(({ cipher }) => cipher)
    .join(' ')
    .slice(0, 10_000);
  report('10,000 characters', await timeToRead(solver, longest), 'ms', { atMost: 2000 });
  report('10,000 characters of junk', await timeToRead(solver, junkFrom(longest)), 'ms', { atMost: 2000 });
  const growth = (await timeAtLength(solver, quotations, 2000)) / (await timeAtLength(solver, quotations, 200));
  report('2,000 letters against 200', growth, 'times', { atMost: 10 });
  report('model, gzipped', gzipSync(readFileSync('data/english.bin')).length / 1e6, 'MB', { atMost: 4 });
  reportMemory(300);

  const command = [PROGRAM, 'solve', 'cryptoquote', puns[0]?.cipher ?? ''];
  report('cold solve against node -e 0', await againstBareNode(() => timeNode(command)), 'times', { atMost: 15 });
  report('peak memory of a cold solve', await peakMemory(command), 'MB', { atMost: 300 });
}
