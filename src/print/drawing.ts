// Pages are lists of marks, in points from the top left, so that the PDF and the web app's preview are one drawing.

export interface TextStyle {
  size: number;
  bold?: boolean;
  /** White, for use on black. */
  reversed?: boolean;
}

export interface BoxStyle {
  radius?: number;
  /** The outline's width. */
  line?: number;
  /** Solid black. There are no greys, which photocopy badly. */
  solid?: boolean;
}

/** A text's `y` is its baseline. A box with no height is a rule, and one with a large radius a circle. */
export type Mark =
  | ({ text: string; x: number; y: number } & TextStyle)
  | ({ x: number; y: number; width: number; height: number } & BoxStyle);

/** Something that is never split across pages. */
export interface Block {
  height: number;
  marks: Mark[];
}

export interface Drawing {
  width: number;
  height: number;
  pages: Mark[][];
}

export const moved = (marks: Mark[], x: number, y: number): Mark[] =>
  marks.map((mark) => ({ ...mark, x: mark.x + x, y: mark.y + y }));

/** Blocks one under another. A number is a gap. */
export function stacked(...parts: (Block | number | false | undefined)[]): Block {
  const whole: Block = { height: 0, marks: [] };
  for (const part of parts) {
    if (!part) continue;
    if (typeof part !== 'number') whole.marks = whole.marks.concat(moved(part.marks, 0, whole.height));
    whole.height += typeof part === 'number' ? part : part.height;
  }
  return whole;
}

/** Blocks side by side, each `step` to the right of the last. */
export function abreast(blocks: Block[], step: number): Block {
  return {
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    marks: blocks.flatMap(({ marks }, place) => moved(marks, place * step, 0)),
  };
}

export function inRowsOf<Item>(across: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / across) }, (_, row) =>
    items.slice(row * across, (row + 1) * across),
  );
}
