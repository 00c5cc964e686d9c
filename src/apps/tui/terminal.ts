import { Writable } from 'node:stream';

// The alternate screen, no cursor, no wrapping at the margin, and marks around pasted text.
const TAKE = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const GIVE_BACK = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

export interface Size {
  columns: number;
  rows: number;
}

export const SMALLEST: Size = { columns: 80, rows: 24 };

export const fits = ({ columns, rows }: Size) => columns >= SMALLEST.columns && rows >= SMALLEST.rows;

/** Some pseudo-terminals report no size at all. */
export const terminalSize = (): Size => ({
  columns: process.stdout.columns || SMALLEST.columns,
  rows: process.stdout.rows || SMALLEST.rows,
});

/** Asks the terminal to put text on the clipboard (OSC 52). It gives no answer, and may decline. */
export function copy(text: string): void {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
}

/**
 * The terminal, taken over. Ink writes whole frames here, and only the rows that changed go on. Left to itself, Ink
 * wipes the screen and the scrollback for every frame of full height, and draws nothing under CI.
 */
export class Terminal extends Writable {
  #shown: string[] = [];
  #taken = true;

  constructor() {
    super({ decodeStrings: false });
    process.once('exit', () => this.giveBack());
    process.stdin.setRawMode(true);
    process.stdout.write(TAKE);
  }

  get columns(): number {
    return terminalSize().columns;
  }

  get rows(): number {
    return terminalSize().rows;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    if (this.#taken && frame) {
      const lines = frame.split('\n');
      const rows = Array.from({ length: this.rows }, (_, row) => lines[row] ?? '');
      const changes = rows.map((line, row) => (line === this.#shown[row] ? '' : `\x1b[${row + 1}H${line}\x1b[K`));
      this.#shown = rows;
      if (changes.some(Boolean)) process.stdout.write(changes.join(''));
    }
    done();
  }

  /** Makes the next frame draw every row. */
  forget(): void {
    this.#shown = [];
  }

  giveBack(): void {
    if (!this.#taken) return;
    this.#taken = false;
    process.stdout.write(GIVE_BACK);
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }
}
