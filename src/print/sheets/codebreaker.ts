import { badOption } from '../../engine/errors.ts';
import { Kernel } from '../../games/codebreaker/coach/kernel.ts';
import { pencilRows } from '../../games/codebreaker/coach/pencil.ts';
import { score, symbolRange } from '../../games/codebreaker/codes.ts';
import { type LevelOptions, levelFrom, type Size } from '../../games/codebreaker/levels.ts';
import { randomCode } from '../../games/codebreaker/puzzles.ts';
import type { Row } from '../../games/codebreaker/rules.ts';
import { feedbackInWords } from '../../games/codebreaker/wording.ts';
import { stacked } from '../drawing.ts';
import type { SheetKind } from '../sheet.ts';

interface Puzzle extends Size {
  rows: Row[];
  answer: string;
}

const PEG = 20;
const COLUMN = 32;

/** Two codes that are neither of them an answer on the sheet, so that the example gives nothing away. */
function example(answers: string[]): string {
  const [code = '', guess = ''] = [
    ['1224', '2523'],
    ['3116', '1514'],
    ['4552', '5651'],
  ].find((pair) => pair.every((each) => !answers.includes(each))) ?? ['12245', '25236'];
  const [exact, near] = score(code, guess);
  return `Example: if the code were ${code}, the guess ${guess} would get ${feedbackInWords({ exact, near })}.`;
}

export const sheet: SheetKind<LevelOptions, Puzzle> = {
  async make(options, { count = 9, random, made }) {
    const { pegs, symbols } = levelFrom(options);
    if (symbols < 2) throw badOption('A puzzle needs two symbols or more.');
    const kernel = await Kernel.create({ pegs, symbols }, 0);
    const puzzles: Puzzle[] = [];
    while (puzzles.length < count) {
      const answer = randomCode(kernel.size, random);
      const rows = pencilRows(kernel, answer, random);
      // While there are codes to spare, no answer is another puzzle's answer or one of its guesses.
      const codesOf = (puzzle: Pick<Puzzle, 'rows' | 'answer'>) => [
        puzzle.answer,
        ...puzzle.rows.map(({ guess }) => guess),
      ];
      const clashes = puzzles.some(
        (other) => codesOf(other).includes(answer) || codesOf({ rows, answer }).includes(other.answer),
      );
      if (clashes && puzzles.length * 12 < symbols ** pegs) continue;
      puzzles.push({ pegs, symbols, rows, answer });
      made(count);
    }
    const rules = `Each secret code has ${pegs} symbols from ${symbolRange(symbols)}, which may repeat. Beside each guess, "exact" counts its symbols that are right and in the right place, and "near" counts its others that are in the code somewhere else. No symbol is counted twice. Only one code fits all the rows: write it in the boxes.`;
    return { instructions: [rules, example(puzzles.map(({ answer }) => answer))], puzzles };
  },

  across: ([first]) => ((first?.pegs ?? 0) <= 4 ? 3 : (first?.pegs ?? 0) <= 7 ? 2 : 1),

  draw({ pegs, rows }, { type }) {
    const columns = (texts: string[], y: number, size: number) =>
      texts.flatMap((text, place) => type.text(text, pegs * PEG + (place + 0.5) * COLUMN, y, { size }, 0.5));
    const guesses = rows.map(({ guess, exact, near }) => ({
      height: PEG + 1,
      marks: [
        ...[...guess].flatMap((symbol, place) =>
          type.box(symbol, place * PEG + 1, 0, PEG - 2, PEG - 2, { size: 11, bold: true, radius: PEG }),
        ),
        ...columns([`${exact}`, `${near}`], 13, 11),
      ],
    }));
    const boxes = Array.from({ length: pegs }, (_, place) => ({
      x: place * PEG,
      y: 0,
      width: PEG,
      height: PEG + 4,
      line: 1.4,
    }));
    return stacked({ height: 13, marks: columns(['exact', 'near'], 9, 8.5) }, ...guesses, 3, {
      height: PEG + 4,
      marks: boxes,
    });
  },
};
