import { badOption } from '../engine/errors.ts';
import { checkOptions } from '../engine/options.ts';
import { freshSeed, seededRandom } from '../engine/random.ts';
import { cleanLine, grouped } from '../engine/text.ts';
import { type GameName, kindOf } from '../games/index.ts';
import type { Drawing } from './drawing.ts';
import { PAPERS, type PrintOptions, printOptionsOf } from './options.ts';
import { keyPages, puzzlePages } from './pages.ts';
import type { Pencil, Sheet } from './sheet.ts';
import { sheetFor } from './sheets/index.ts';
import { Typesetter } from './typesetter.ts';

export interface Worksheet {
  title: string;
  puzzles: (Pencil & { version: number; number: number })[];
  sheets: Drawing;
  key: Drawing;
  /** Names the words of the teacher's list that could not be made into puzzles. */
  warning?: string;
}

const MOST_PUZZLES = 2000;
const LONGEST_TITLE = 120;

/** Makes and lays out the puzzles. `onProgress` is given the share made, from 0 to 1. */
export async function makeWorksheet(
  name: GameName,
  options: PrintOptions & Record<string, unknown>,
  onProgress?: (share: number) => void,
): Promise<Worksheet> {
  checkOptions(printOptionsOf(name), options);
  const { count, versions = 1, seed = freshSeed(), paper: size = 'a4' } = options;
  if ((count ?? 1) * versions > MOST_PUZZLES) {
    throw badOption(
      `${versions} versions of ${count} puzzles is over the limit of ${grouped(MOST_PUZZLES)} in one file.`,
    );
  }
  const title = cleanLine(options.title ?? '') || kindOf(name).wording.title;
  if (title.length > LONGEST_TITLE) throw badOption(`The title is over ${LONGEST_TITLE} characters long.`);
  const [kind, type] = await Promise.all([sheetFor(name), Typesetter.create()]);

  const sheets: Sheet<Pencil>[] = [];
  let done = 0;
  const made = (of: number) => onProgress?.(Math.min(1, ++done / (of * versions)));
  while (sheets.length < versions)
    sheets.push(await kind.make(options, { count, random: seededRandom(`${seed}/${sheets.length}`), made }));

  const paper = PAPERS[size];
  const stationery = { type, paper, title };
  return {
    title,
    puzzles: sheets.flatMap(({ puzzles }, index) =>
      puzzles.map((puzzle, place) => ({ version: index + 1, number: place + 1, ...puzzle })),
    ),
    sheets: {
      ...paper,
      pages: sheets.flatMap((sheet, index) =>
        puzzlePages(stationery, kind, sheet, versions > 1 ? index + 1 : undefined),
      ),
    },
    key: { ...paper, pages: keyPages(stationery, kind, sheets) },
    warning: sheets.find(({ warning }) => warning)?.warning,
  };
}
