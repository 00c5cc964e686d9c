import { clamp } from '../engine/numbers.ts';
import { abreast, type Block, inRowsOf, type Mark, moved, stacked } from './drawing.ts';
import type { Pencil, Sheet, SheetKind } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

export interface Stationery {
  type: Typesetter;
  paper: { width: number; height: number };
  title: string;
}

const MARGIN = 42;
const FOOTER = 14;
const NUMBER = 26;
const GAP = 20;

const roomOn = ({ paper }: Stationery) => ({
  width: paper.width - 2 * MARGIN,
  height: paper.height - 2 * MARGIN - FOOTER,
});

/** Fills pages with whole blocks. Each page starts with `heading`, and ends with its number. */
function paginate(
  stationery: Stationery,
  heading: Block,
  blocks: [block: Block, gapAfter: number][],
  label: string,
): Mark[][] {
  const { type, paper } = stationery;
  const pages: Mark[][] = [];
  let y = Infinity;
  for (const [block, gap] of blocks) {
    if (y + block.height > roomOn(stationery).height) {
      pages.push(moved(heading.marks, MARGIN, MARGIN));
      y = heading.height;
    }
    pages.push((pages.pop() ?? []).concat(moved(block.marks, MARGIN, MARGIN + y)));
    y += block.height + gap;
  }
  const foot = paper.height - MARGIN + 6;
  return pages.map((marks, index) => [
    ...marks,
    ...type.text('Hunchbox', MARGIN, foot, { size: 8 }),
    ...type.text(`${label}Page ${index + 1} of ${pages.length}`, paper.width - MARGIN, foot, { size: 8 }, 1),
  ]);
}

function numbered(type: Typesetter, number: number, block: Block, size: number): Block {
  return {
    height: block.height,
    marks: [
      ...type.text(`${number}.`, NUMBER - 6, size, { size: number > 99 ? 8 : size, bold: true }, 1),
      ...moved(block.marks, NUMBER, 0),
    ],
  };
}

/** `version` is undefined when there is only one. */
export function puzzlePages(stationery: Stationery, kind: SheetKind, sheet: Sheet<Pencil>, version?: number): Mark[][] {
  const { type, title } = stationery;
  const { width, height } = roomOn(stationery);
  const blank = (label: string, x: number, end: number): Mark[] => [
    ...type.text(label, x, 14, { size: 10 }),
    { x: x + 34, y: 16, width: end - x - 34, height: 0 },
  ];
  const nameLine = { height: 18, marks: [...blank('Name', 0, width * 0.62), ...blank('Date', width * 0.66, width)] };
  const heading = stacked(type.paragraph(title, width, { size: 18, bold: true }), 6, nameLine, 14);

  const instructions = stacked(
    ...sheet.instructions.flatMap((text) => [type.paragraph(text, width, { size: 9.5 }), 3]),
  );
  const prefaceStyle = { size: 10.5, bold: true };
  const preface = type
    .lines(sheet.preface ?? '', width, prefaceStyle)
    .map((line) => type.paragraph(line, width, prefaceStyle));
  const across = kind.across(sheet.puzzles);
  const step = width / across;
  const room = { type, width: step - NUMBER - (across > 1 ? 14 : 0), height: height - heading.height };
  const puzzles = sheet.puzzles.map((puzzle, index) => numbered(type, index + 1, kind.draw(puzzle, room), 11));

  return paginate(
    stationery,
    heading,
    [
      [instructions, 12],
      ...preface.map((line): [Block, number] => [line, line === preface.at(-1) ? GAP : 0]),
      ...inRowsOf(across, puzzles).map((row): [Block, number] => [abreast(row, step), GAP]),
    ],
    version ? `Version ${version} · ` : '',
  );
}

export function keyPages(stationery: Stationery, kind: SheetKind, sheets: Sheet<Pencil>[]): Mark[][] {
  const { type, title } = stationery;
  const { width } = roomOn(stationery);
  const style = { size: 10 };
  const heading = stacked(
    type.paragraph('Answer key', width, { size: 18, bold: true }),
    type.paragraph(title, width, style),
    12,
  );
  const blocks = sheets.flatMap(({ puzzles }, index) => {
    const texts = puzzles.map((puzzle) => kind.keyText?.(puzzle) ?? puzzle.answer);
    const widest = Math.max(...texts.map((text) => type.widthOf(text, style)));
    const across = clamp(Math.floor(width / (widest + NUMBER + 12)), 1, 5);
    const answers = texts.map((text, place) =>
      numbered(type, place + 1, type.paragraph(text, width / across - NUMBER, style), style.size),
    );
    const caption =
      sheets.length > 1 && stacked(6, type.paragraph(`Version ${index + 1}`, width, { size: 12, bold: true }), 3);
    return inRowsOf(across, answers).map((row, place): [Block, number] => [
      stacked(place === 0 && caption, abreast(row, width / across)),
      4,
    ]);
  });
  return paginate(stationery, heading, blocks, '');
}
