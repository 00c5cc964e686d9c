import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { makeId } from '../../src/engine/puzzle-id.ts';
import type { Random } from '../../src/engine/random.ts';
import { randomKey } from '../../src/games/cryptoquote/cipher.ts';
import { builtInQuotes } from '../../src/games/cryptoquote/puzzles.ts';
import { type GameName, kindOf } from '../../src/games/index.ts';
import { builtInWords, definitionOf, wordsOfLevel } from '../../src/games/wordguess/words.ts';

/** How a game's daily puzzles are written in its schedule, which may hold no outside text. */
export interface Entries {
  /** A new day's entry. */
  draw(random: Random, earlier: string[]): Promise<string>;
  /** The fields of the entry's puzzle ID. */
  fieldsOf(entry: string): Promise<string[]>;
}

const hashOf = (text: string) =>
  createHash('sha256')
    .update(text.toLowerCase().replace(/[^a-z]/g, ''))
    .digest('hex')
    .slice(0, 10);

function lookUp<Item>(items: Map<string, Item>, hash: string): Item {
  const item = items.get(hash);
  if (item) return item;
  throw new Error(
    `The daily schedule needs the entry ${hash}, which the data no longer has. Restore it, or see docs/data.md.`,
  );
}

/** One of the candidates that the schedule has gone longest without. */
function leastRecent(hashes: string[], earlier: string[], random: Random): string {
  const lastUsed = new Map(earlier.map((entry, day) => [entry.split(' ')[0], day]));
  const oldest = Math.min(...hashes.map((hash) => lastUsed.get(hash) ?? -1));
  return random.pick(hashes.filter((hash) => (lastUsed.get(hash) ?? -1) === oldest));
}

/** The word's hash. */
async function words(): Promise<Entries> {
  const byHash = new Map((await builtInWords()).map((word) => [hashOf(word), word]));
  const candidates = (await wordsOfLevel('easy', 'fair'))
    .filter(({ length }) => length >= 5 && length <= 9)
    .map(hashOf);
  return {
    draw: async (random, earlier) => leastRecent(candidates, earlier, random),
    async fieldsOf(hash) {
      const word = lookUp(byHash, hash);
      return [word, (await definitionOf(word)) ?? ''];
    },
  };
}

/** The quotation's hash, the key, and the letters given. */
async function quotes(): Promise<Entries> {
  const byHash = new Map((await builtInQuotes()).map((quote) => [hashOf(quote.text), quote]));
  return {
    async draw(random, earlier) {
      const hash = leastRecent([...byHash.keys()], earlier, random);
      return `${hash} ${randomKey(random)} ${lookUp(byHash, hash).starters}`.trim();
    },
    async fieldsOf(entry) {
      const [hash = '', key = '', starters = ''] = entry.split(' ');
      const { text, author = '' } = lookUp(byHash, hash);
      return [text, author, key, starters];
    },
  };
}

/** A puzzle with no text in it is written out: the fields of a default deal. */
function dealt(name: GameName): Entries {
  const kind = kindOf(name);
  return {
    draw: async (random) => kind.pack(await kind.deal({}, random)).join(' '),
    fieldsOf: async (entry) => entry.split(' '),
  };
}

export async function entriesOf(name: GameName): Promise<Entries> {
  if (name === 'wordguess') return words();
  return name === 'cryptoquote' ? quotes() : dealt(name);
}

export const scheduleFile = (name: GameName) => `scripts/daily/schedule/${name}.txt`;

/** A line is a date, a space and an entry. */
export function readSchedule(name: GameName): { date: string; entry: string }[] {
  if (!existsSync(scheduleFile(name))) return [];
  const lines = readFileSync(scheduleFile(name), 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => ({ date: line.slice(0, 10), entry: line.slice(11) }));
}

export const idOf = async (name: GameName, entries: Entries, entry: string) =>
  makeId({ tag: kindOf(name).tag, fields: await entries.fieldsOf(entry) });
