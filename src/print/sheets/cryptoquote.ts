import { plainText, type QuoteEntry, quoteFrom } from '../../engine/entries.ts';
import { badOption } from '../../engine/errors.ts';
import { atMostOne } from '../../engine/options.ts';
import { ALPHABET, quoted } from '../../engine/text.ts';
import {
  commonestFirst,
  encipher,
  isLetter,
  type Letters,
  letterCounts,
  randomKey,
} from '../../games/cryptoquote/cipher.ts';
import { builtInQuotes, type CryptoquoteOptions } from '../../games/cryptoquote/puzzles.ts';
import { type Block, stacked } from '../drawing.ts';
import { type Room, type SheetKind, tooFew } from '../sheet.ts';

interface Puzzle {
  cipher: string;
  given: Letters;
  answer: string;
  author?: string;
}

/** How many letters are given, unless fairness needs more. */
const STARTERS = { easy: 5, medium: 3, hard: 1 };
const CELL = 17;
const SMALLEST_CELL = 7;

/** Breaks between words, into rows of at most `across` cells. */
function rowsOf(cipher: string, across: number): string[] {
  return cipher
    .split('\n')
    .flatMap((line) => line.trim().match(new RegExp(`\\S.{0,${across - 1}}(?=\\s|$)|\\S{${across}}`, 'gu')) ?? []);
}

function grid({ cipher, given }: Puzzle, { type, width }: Room, cell: number): Block {
  const style = { size: cell * 0.62 };
  const rows = rowsOf(cipher, Math.floor(width / cell)).map((row) => ({
    height: cell * 2.3,
    marks: [...row].flatMap((character, place) => {
      const below = type.text(
        character.trim().toUpperCase(),
        (place + 0.5) * cell,
        cell * (isLetter(character) ? 1.8 : 0.9),
        style,
        0.5,
      );
      if (!isLetter(character)) return below;
      return [
        ...type.box(given[character]?.toUpperCase() ?? '', place * cell, 0, cell, cell * 1.1, { ...style, bold: true }),
        ...below,
      ];
    }),
  }));
  return stacked(...rows);
}

function frequencyTable({ cipher, given }: Puzzle, { type, width }: Room): Block {
  const counts = letterCounts(cipher);
  const LABELS = 34;
  const cell = (width - LABELS) / ALPHABET.length;
  const labels = Object.entries({ Code: 9, Count: 21, Letter: 36 }).flatMap(([label, y]) =>
    type.text(label, 0, y, { size: 8 }),
  );
  const columns = [...ALPHABET].flatMap((letter, place) => {
    const x = LABELS + place * cell;
    return [
      ...type.box(letter.toUpperCase(), x, 0, cell, 12, { size: 8, bold: true, line: 0.4 }),
      ...type.box(`${counts.get(letter) ?? '-'}`, x, 12, cell, 12, { size: 8, line: 0.4 }),
      ...type.box(given[letter]?.toUpperCase() ?? '', x, 24, cell, 17, { size: 10, bold: true, line: 0.4 }),
    ];
  });
  return { height: 41, marks: [...labels, ...columns] };
}

async function fairStarters(quote: QuoteEntry, key: string): Promise<string> {
  const { withStarters } = await import('../../games/cryptoquote/coach/puzzles.ts');
  return (await withStarters(quote, key)).starters;
}

export const sheet: SheetKind<CryptoquoteOptions, Puzzle> = {
  async make(options, { count, random, made }) {
    atMostOne(options, ['quote', 'quotes']);
    const { level = 'medium' } = options;
    const own = (options.quote === undefined ? options.quotes : [options.quote])?.map(quoteFrom);
    // Quotations of the level come first, and then the others, so that any count can be met.
    const builtIn = async () =>
      random
        .shuffled(await builtInQuotes())
        .sort((one, other) => Number(other.level === level) - Number(one.level === level));
    const quotes: (QuoteEntry & { starters?: string })[] = own ? random.shuffled(own) : await builtIn();
    const wanted = count ?? Math.min(quotes.length, 3);
    if (wanted > quotes.length) throw tooFew(wanted, quotes.length);

    const puzzles: Puzzle[] = [];
    for (const quote of quotes.slice(0, wanted)) {
      const plain = plainText(quote.text);
      const letters = commonestFirst(plain);
      const key = randomKey(random);
      const fair = quote.starters ?? (await fairStarters(quote, key));
      const starters = [...new Set([...fair, ...letters])].slice(
        0,
        Math.max(fair.length, Math.min(STARTERS[level], letters.length / 3)),
      );
      const given = Object.fromEntries(starters.map((letter) => [encipher(letter, key), letter]));
      puzzles.push({ cipher: encipher(plain, key), given, answer: quote.text, author: quote.author });
      made(wanted);
    }
    const instructions = [
      'Each letter of a quotation has been swapped for another, all the way through, and never for itself. Write the real letter in the box over each code letter. Some are given. Each puzzle has its own code, and its table counts the code letters: the commonest in English are E, T, A, O and I.',
      'Example: if Q is T and Z is H, then QZXQ reads TH_T, so X must be A.',
    ];
    return { instructions, puzzles };
  },

  across: () => 1,

  draw(puzzle, room) {
    const table = frequencyTable(puzzle, room);
    // A long quotation gets smaller boxes, so that it stays on one page.
    for (let cell = CELL; cell >= SMALLEST_CELL; cell--) {
      const block = stacked(grid(puzzle, room, cell), 2, table);
      if (block.height <= room.height) return block;
    }
    throw badOption(`The quotation ${quoted(puzzle.answer)} has too many lines to fit on one page. Shorten it.`);
  },

  keyText: ({ answer, author }) => `${answer.replace(/\n+/g, ' / ')}${author ? ` (${author})` : ''}`,
};
