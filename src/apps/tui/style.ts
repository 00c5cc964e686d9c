import { stripVTControlCharacters } from 'node:util';
import { clamp } from '../../engine/numbers.ts';

/** Mid-tones of the 256-colour palette, which read on light and dark backgrounds alike. */
const INKS = { red: 167, green: 35, blue: 33, orange: 166, purple: 135, teal: 31 };
export type Ink = keyof typeof INKS;

const EFFECTS = { bold: [1, 22], dim: [2, 22], underline: [4, 24], inverse: [7, 27] };
export type Style = Ink | keyof typeof EFFECTS;

export const hasColour = !process.env.NO_COLOR;

const isInk = (style: Style): style is Ink => style in INKS;

/** Ink's own styling is all or nothing: under CI or without colour it would drop the cursor's inverse video too. */
export function paint(text: string, ...styles: (Style | false | undefined)[]): string {
  return styles.reduce<string>((inner, style) => {
    if (!style) return inner;
    if (isInk(style)) return hasColour ? `\x1b[38;5;${INKS[style]}m${inner}\x1b[39m` : inner;
    const [on, off] = EFFECTS[style];
    return `\x1b[${on}m${inner}\x1b[${off}m`;
  }, text);
}

/** Sets both colours, as numbers of the 256-colour palette, so that the terminal's own theme does not matter. */
export const onColour = (text: string, ink: number, paper: number) =>
  `\x1b[38;5;${ink}m\x1b[48;5;${paper}m${text}\x1b[49m\x1b[39m`;

export const widthOf = (text: string) => [...stripVTControlCharacters(text).replace(/\p{M}/gu, '')].length;

const spaces = (amount: number) => ' '.repeat(Math.max(0, amount));

export const padded = (text: string, width: number) => text + spaces(width - widthOf(text));

export const centred = (text: string, width: number) => padded(spaces((width - widthOf(text)) >> 1) + text, width);

/** Centres rows as one block, so that they stay in line with each other. */
export function centredBlock(rows: string[], width: number): string[] {
  const indent = spaces((width - Math.max(0, ...rows.map(widthOf))) >> 1);
  return rows.map((row) => indent + row);
}

export function sideBySide(blocks: string[][], gap = ' '): string[] {
  const widths = blocks.map((rows) => Math.max(0, ...rows.map(widthOf)));
  return Array.from({ length: Math.max(0, ...blocks.map((rows) => rows.length)) }, (_, row) =>
    blocks.map((rows, block) => padded(rows[row] ?? '', widths[block] ?? 0)).join(gap),
  );
}

/** A faint line across, with a caption near its start. */
export const rule = (caption: string, width: number) => paint(`── ${caption} `.padEnd(width, '─'), 'dim');

/** The first of the `room` items to show, out of `total`, that keeps `focus` near the middle. */
export const windowStart = (focus: number, total: number, room: number) => clamp(focus - (room >> 1), 0, total - room);

/** Says which ways a list goes on beyond what is shown. */
export function moreMarks(first: number, total: number, room: number): string {
  return [first > 0 && '↑ more', first + room < total && '↓ more'].filter(Boolean).join('  ');
}
