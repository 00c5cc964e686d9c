import { type WordEntry, wordFrom } from '../../engine/entries.ts';
import { atMostOne } from '../../engine/options.ts';
import { listed, quoted, upper } from '../../engine/text.ts';
import { type PencilWord, pencilWordsFrom } from '../../games/wordguess/coach/pencil.ts';
import { cellsOf, letterOf, withoutWord } from '../../games/wordguess/letters.ts';
import type { WordGuessOptions } from '../../games/wordguess/puzzles.ts';
import { builtInWords, definitionOf } from '../../games/wordguess/words.ts';
import { inRowsOf, stacked } from '../drawing.ts';
import { type SheetKind, tooFew } from '../sheet.ts';

interface Puzzle extends PencilWord {
  clue?: string;
  answer: string;
}

const RULES =
  'Fill in the boxes to finish each word. A letter that is shown is shown everywhere it occurs. The letters after "Not in it" are nowhere in the word.';
/** The first whose word is not in the list is used. */
const EXAMPLES = {
  kite: 'Example: K _ T _, with B, L, R not in it and the clue "it flies on a string", is KITE.',
  igloo: 'Example: _ _ L O O, with A, E, W not in it and the clue "a hut of snow", is IGLOO.',
};
/** Every word printed around the puzzles. */
const FURNITURE = `${RULES} ${Object.values(EXAMPLES)} Word Guess Hunchbox name date page version`.toLowerCase();
const DECOYS = 4;
const BOX = 23;

/** A teacher's clue may name another answer on the sheet. */
function withoutAnswers(clue: string, answers: Set<string>): string {
  return clue.replace(/[\p{L}\p{N}]+/gu, (word) => (word.length > 2 && answers.has(word.toLowerCase()) ? '___' : word));
}

function leftOutInWords(words: string[]): string {
  const NAMED = 8;
  const more = words.length > NAMED ? [`${words.length - NAMED} more`] : [];
  const names = [...words]
    .sort()
    .slice(0, NAMED)
    .map((word) => quoted(word));
  return `Left out, as too like another word of the list to have one answer: ${listed([...names, ...more])}.`;
}

export const sheet: SheetKind<WordGuessOptions, Puzzle> = {
  async make(options, { count, random, made }) {
    atMostOne(options, ['word', 'words', 'level']);
    const own = (options.word === undefined ? options.words : [options.word])?.map(wordFrom);
    const entries: WordEntry[] = own
      ? [...new Map(own.map((entry) => [entry.word, entry])).values()]
      : (await builtInWords(options.level ?? 'medium')).map((word) => ({ word }));
    const pencil = pencilWordsFrom(own ? entries.map(({ word }) => word) : await builtInWords());
    const wanted = count ?? (own ? Math.min(entries.length, 30) : 12);

    const puzzles: Puzzle[] = [];
    const alike: string[] = [];
    let printed = FURNITURE;
    for (const { word, clue: ownClue } of random.shuffled(entries)) {
      if (puzzles.length === wanted) break;
      const clue = own ? ownClue : await definitionOf(word);
      // There are built-in words to spare, so none need be given away by another's clue.
      if (!own && (printed.includes(word) || puzzles.some(({ answer }) => clue?.toLowerCase().includes(answer))))
        continue;
      const puzzle = pencil(word, random);
      if (!puzzle) {
        if (own) alike.push(word);
        continue;
      }
      puzzles.push({ ...puzzle, ...(clue && { clue: withoutWord(clue, word) }), answer: word });
      printed += ` ${clue?.toLowerCase()}`;
      made(wanted);
    }
    const warning = alike.length > 0 ? leftOutInWords(alike) : undefined;
    if (puzzles.length < (count ?? 1)) throw tooFew(wanted, puzzles.length, warning);

    const answers = new Set(puzzles.map(({ answer }) => answer));
    const decoys = random.shuffled(entries.filter(({ word }) => !answers.has(word))).slice(0, DECOYS);
    const bank = [...answers, ...decoys.map(({ word }) => word)].sort();
    return {
      instructions: [
        RULES,
        Object.entries(EXAMPLES).find(([word]) => !answers.has(word))?.[1] ??
          'Example: _ O O _ has two Os and no more.',
      ],
      warning,
      preface: puzzles.some(({ clue }) => !clue) ? `Word bank: ${bank.join(' · ')}` : undefined,
      puzzles: puzzles.map((puzzle) =>
        puzzle.clue ? { ...puzzle, clue: withoutAnswers(puzzle.clue, answers) } : puzzle,
      ),
    };
  },

  across: (puzzles) => (puzzles.every(({ pattern }) => cellsOf(pattern).length <= 12) ? 2 : 1),

  draw({ pattern, missed, clue, answer }, { type, width }) {
    // Measured whole, so that a character which the font lacks is reported with its word.
    type.widthOf(answer, { size: 1, bold: true });
    const cells = cellsOf(pattern);
    const side = Math.min(BOX, width / Math.min(cells.length, 24));
    const style = { size: side * 0.6, bold: true };
    const rows = inRowsOf(24, cells).map((row) => ({
      height: BOX + 3,
      marks: row.flatMap((cell, place) =>
        cell === '_' || letterOf(cell)
          ? type.box(cell === '_' ? '' : upper(cell), place * side, 0, side, BOX, style)
          : type.text(cell.trim(), (place + 0.5) * side, BOX * 0.7, style, 0.5),
      ),
    }));
    return stacked(
      ...rows,
      2,
      type.paragraph(`Not in it: ${cellsOf(upper(missed)).join(', ') || '-'}`, width, { size: 9.5, bold: true }),
      clue !== undefined && type.paragraph(clue, width, { size: 9.5 }),
    );
  },
};
