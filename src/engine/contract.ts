import type { Coach } from './coach.ts';
import type { Refusal } from './errors.ts';
import type { OptionSpecs } from './options.ts';
import type { Random } from './random.ts';

/** Where a game stands. */
export type Status = 'playing' | 'won' | 'lost' | 'quit';

/** The shapes that a game fills in. Views and results are plain JSON. */
export interface GameTypes {
  options: object;
  puzzle: unknown;
  state: unknown;
  view: { game: string };
  result: { answer: string };
}

/** An accepted move in its standard spelling, and the state after it. */
export type Step<State> = { ok: true; move: string; state: State } | Refusal;

/** Pure functions: a puzzle and a list of moves decide everything. The engine itself handles `quit`. */
export interface Rules<T extends GameTypes> {
  start(puzzle: T['puzzle']): T['state'];
  /** `move` is trimmed and in lower case, and the game is not over. */
  play(state: T['state'], move: string): Step<T['state']>;
  /** For an input that stands for several moves. They are accepted together or not at all. */
  split?(state: T['state'], input: string): string[];
  status(state: T['state']): Exclude<Status, 'quit'>;
  view(state: T['state']): T['view'];
  result(state: T['state']): T['result'];
  legalMoves?(view: T['view']): string[];
}

/** What every app says about a game, so that they all say the same. */
export interface Wording<T extends GameTypes> {
  title: string;
  tagline: string;
  /** The rules, a paragraph each, with nothing about keys or prompts. */
  howToPlay: readonly string[];
  /** What an accepted move did, in a sentence. */
  announce(before: T['view'], move: string, after: T['view']): string;
  /** How the game ended, and its answer. */
  verdict(status: Status, result: T['result']): string;
  /** The result for friends who have yet to play the puzzle, so it spoils nothing. */
  boast(status: Status, result: T['result'], view: T['view']): string;
  /** The number that the statistics spread, in bands that start at these values; of wins, unless `ofLosses` too. */
  tally: { label: string; bands: readonly number[]; ofLosses?: boolean; of(result: T['result']): number };
}

/** Everything that the engine and the apps need of a game. */
export interface GameKind<T extends GameTypes = GameTypes> {
  name: T['view']['game'];
  /** The letter that stands for this game in puzzle IDs. */
  tag: string;
  options: OptionSpecs<T['options']>;
  rules: Rules<T>;
  wording: Wording<T>;
  /** Whether the rules take the move `hint`, so that the apps offer it. */
  hasHint?: boolean;
  /** Whether it has daily puzzles. They are built from its schedule, which `npm run schedule` writes. */
  hasDaily?: boolean;
  loadCoach(): Promise<Coach<T>>;
  /** Makes a puzzle from options that have passed `checkOptions`. */
  deal(options: T['options'], random: Random): Promise<T['puzzle']>;
  /** The puzzle as the fields of its ID. A later release may add fields at the end, and change none. */
  pack(puzzle: T['puzzle']): string[];
  /** Throws a `HunchboxError` unless the fields are a playable puzzle. */
  unpack(fields: string[]): T['puzzle'];
}
