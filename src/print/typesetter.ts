import { create, type Font } from 'fontkit';
import { lazily, readDataFile } from '../engine/data-files.ts';
import { badOption } from '../engine/errors.ts';
import { quoted } from '../engine/text.ts';
import type { Block, BoxStyle, Mark, TextStyle } from './drawing.ts';

/** Embedded, since a PDF's standard fonts garble most accents without a word. */
export const loadFonts = lazily(async () => {
  const [regular, bold] = await Promise.all([readDataFile('DejaVuSans.ttf'), readDataFile('DejaVuSans-Bold.ttf')]);
  return { regular, bold };
});

/** Measures and places text, and refuses any that the font cannot draw. */
export class Typesetter {
  readonly #regular: Font;
  readonly #bold: Font;
  readonly #widths = new Map<string, number>();

  static async create(): Promise<Typesetter> {
    const { regular, bold } = await loadFonts();
    return new Typesetter(create(regular) as Font, create(bold) as Font);
  }

  private constructor(regular: Font, bold: Font) {
    this.#regular = regular;
    this.#bold = bold;
  }

  widthOf(text: string, { size, bold }: TextStyle): number {
    const font = bold ? this.#bold : this.#regular;
    const key = `${bold ? 'b' : 'r'}${text}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      const lacking = [...text].find((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
      if (lacking) {
        const code = (lacking.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
        throw badOption(
          `The worksheet's font cannot print ${lacking} (U+${code}), in ${quoted(text)}. Take it out or replace it.`,
        );
      }
      width = font.layout(text).advanceWidth / font.unitsPerEm;
      this.#widths.set(key, width);
    }
    return width * size;
  }

  /** `anchor` is how much of the text lies left of `x`: 0, a half, or 1. */
  text(text: string, x: number, y: number, style: TextStyle, anchor = 0): Mark[] {
    return text ? [{ text, x: x - anchor * this.widthOf(text, style), y, ...style }] : [];
  }

  /** A box with its text in the middle. */
  box(text: string, x: number, y: number, width: number, height: number, style: TextStyle & BoxStyle): Mark[] {
    const { radius, line, solid, size, bold } = style;
    return [
      { x, y, width, height, radius, line, solid },
      ...this.text(text, x + width / 2, y + height / 2 + size * 0.36, { size, bold, reversed: solid }, 0.5),
    ];
  }

  lines(text: string, width: number, style: TextStyle): string[] {
    const space = this.widthOf(' ', style);
    // A run too long for a line breaks anywhere.
    const pieces = (word: string) =>
      this.widthOf(word, style) > width
        ? (word.match(new RegExp(`.{1,${Math.floor(width / style.size) || 1}}`, 'gu')) ?? [])
        : word;
    return text.split('\n').flatMap((paragraph) => {
      const lines: string[][] = [];
      let used = Infinity;
      for (const word of paragraph.split(' ').filter(Boolean).flatMap(pieces)) {
        const needed = this.widthOf(word, style);
        if (used + space + needed > width) {
          lines.push([]);
          used = -space;
        }
        lines.at(-1)?.push(word);
        used += space + needed;
      }
      return lines.map((words) => words.join(' '));
    });
  }

  paragraph(text: string, width: number, style: TextStyle): Block {
    const leading = style.size * 1.35;
    const lines = this.lines(text, width, style);
    return {
      height: lines.length * leading,
      marks: lines.flatMap((line, row) => this.text(line, 0, row * leading + style.size, style)),
    };
  }
}
