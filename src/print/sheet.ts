import { badOption } from '../engine/errors.ts';
import type { Random } from '../engine/random.ts';
import { count } from '../engine/text.ts';
import type { Block } from './drawing.ts';
import type { Typesetter } from './typesetter.ts';

/** The room that one puzzle has, in points. */
export interface Room {
  type: Typesetter;
  width: number;
  height: number;
}

/** A pencil puzzle, in plain JSON. */
export interface Pencil {
  answer: string;
}

/** One version of a worksheet. */
export interface Sheet<Puzzle extends Pencil> {
  /** A paragraph each, the last an example. */
  instructions: string[];
  /** Text that comes before the puzzles and may run over pages, such as a word bank. */
  preface?: string;
  puzzles: Puzzle[];
  /** What the teacher should be told, and the sheet does not show. */
  warning?: string;
}

export interface Order {
  /** Undefined for the game's usual number. */
  count: number | undefined;
  random: Random;
  /** Call after each puzzle, with how many this sheet will have. */
  made(of: number): void;
}

/** How one game's pencil puzzles are made and drawn. */
export interface SheetKind<Options = Record<string, unknown>, Puzzle extends Pencil = Pencil> {
  make(options: Options, order: Order): Promise<Sheet<Puzzle>>;
  /** How many fit side by side. */
  across(puzzles: Puzzle[]): number;
  draw(puzzle: Puzzle, room: Room): Block;
  /** The puzzle's entry in the answer key. */
  keyText?(puzzle: Puzzle): string;
}

export function tooFew(wanted: number, available: number, why?: string): Error {
  return badOption(
    `The list can give only ${count(available, 'puzzle')}, not ${wanted}. ${why ? `${why} ` : ''}Ask for fewer, or use a longer list.`,
  );
}
