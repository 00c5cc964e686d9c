import type { GameTypes } from '../../../engine/contract.ts';
import type { Refusal } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import type { OptionSpec } from '../../../engine/options.ts';
import type { Sitting } from '../../../records/records.ts';
import type { Flags } from '../flags.ts';
import type { Keyboard } from './keyboard.ts';

/** What a game's own menu can do. */
export interface Table {
  deal(options: Flags): Promise<Sitting>;
  /** Plays a game and then asks a yes-or-no question. Undefined means that the player has left. */
  play(sitting: Sitting, closing: string): Promise<boolean | undefined>;
}

/** How one game looks and asks in line mode. */
export interface LineScreen<T extends GameTypes = GameTypes> {
  /** For `--help`, without the leading `hunchbox`. */
  examples: string[];
  /** A word after the command, and the options that it stands for. */
  argument?: { name: string; about: string; options(typed: string): Flags };
  /** Flags that change only how the game is drawn. */
  displayFlags?: Record<string, OptionSpec>;
  /** What to type, for the opening and `/help`. */
  typing: string;
  /** Set when the rules fix the output: then there is no opening, and no comment on a move or the result. */
  exact?: boolean;
  /** Runs the game's own menu around its games. */
  host?(options: Flags, keyboard: Keyboard, table: Table): Promise<void>;
  /** Replaces the usual opening, which is the title and the rules. */
  opening?(view: T['view']): string | undefined;
  /** What a game that is taken up midway must show, beyond its board. */
  recap?(view: T['view']): string;
  board(view: T['view'], flags: Flags): string;
  prompt(view: T['view']): string;
  /** Turns a line that is no command into a move, where they differ. Undefined means that input ended. */
  moveFrom?(line: string, view: T['view'], keyboard: Keyboard): Promise<string | Refusal | undefined>;
  /** Replaces the usual sentence about a move. */
  announce?(move: string, after: T['view']): string | undefined;
  /** The final screen. `verdict` is the sentence that says how the game ended. */
  ending(game: Game<T>, verdict: string, flags: Flags): string;
}
