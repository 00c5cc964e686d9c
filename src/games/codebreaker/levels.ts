import { badOption } from '../../engine/errors.ts';
import { checkOptions, type OptionSpecs } from '../../engine/options.ts';
import { grouped } from '../../engine/text.ts';

export interface Size {
  pegs: number;
  symbols: number;
}

export interface Level extends Size {
  attempts: number;
  hints: number;
}

export const LEVELS = {
  easy: { symbols: 6, pegs: 3, attempts: 10, hints: 3 },
  medium: { symbols: 6, pegs: 4, attempts: 10, hints: 1 },
  hard: { symbols: 6, pegs: 6, attempts: 20, hints: 1 },
  very_hard: { symbols: 15, pegs: 4, attempts: 25, hints: 1 },
  gosu: { symbols: 15, pegs: 6, attempts: 35, hints: 0 },
  mlg: { symbols: 6, pegs: 4, attempts: 1, hints: 0 },
} as const satisfies Record<string, Level>;

/** A named level of Codebreaker. */
export type LevelName = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

const MOST_CODES = 20_000_000;

/** A named level, and any of its four numbers to change. */
export interface LevelOptions {
  /** Medium unless given. */
  level?: LevelName;
  /** The code's length, up to 8. */
  pegs?: number;
  /** How many different symbols there are, up to 15. With `pegs`, they may make up to 20 million codes. */
  symbols?: number;
  attempts?: number;
  /** At most one for each peg. */
  hints?: number;
}

export const LEVEL_OPTIONS: OptionSpecs<LevelOptions> = {
  level: { type: 'choice', choices: LEVEL_NAMES, about: 'the size of the code, and the attempts and hints' },
  pegs: { type: 'number', least: 1, most: 8, about: 'the length of the code' },
  symbols: { type: 'number', least: 1, most: 15, about: 'how many different symbols there are' },
  attempts: { type: 'number', least: 1, most: 1000, about: 'how many guesses are allowed' },
  hints: { type: 'number', least: 0, most: 8, about: 'how many hints are allowed' },
};

export function codeCount({ pegs, symbols }: Size): number {
  return symbols ** pegs;
}

export function levelFrom({ level, pegs, symbols, attempts, hints }: LevelOptions): Level {
  checkOptions(LEVEL_OPTIONS, { level, pegs, symbols, attempts, hints });
  const base = LEVELS[level ?? 'medium'];
  const size = { pegs: pegs ?? base.pegs, symbols: symbols ?? base.symbols };
  if (codeCount(size) > MOST_CODES) {
    const made = `${size.pegs} pegs of ${size.symbols} symbols make ${grouped(codeCount(size))} codes`;
    throw badOption(`${made}; the limit is ${grouped(MOST_CODES)}.`);
  }
  if (hints !== undefined && hints > size.pegs) {
    throw badOption(`A code of ${size.pegs} pegs allows at most ${size.pegs} hints, not ${hints}.`);
  }
  return { ...size, attempts: attempts ?? base.attempts, hints: hints ?? Math.min(base.hints, size.pegs) };
}

/** The name of a level, or `custom` for one of the player's own. */
export function nameOfLevel(level: Level): LevelName | 'custom' {
  const numbers = ['pegs', 'symbols', 'attempts', 'hints'] as const;
  return LEVEL_NAMES.find((name) => numbers.every((number) => LEVELS[name][number] === level[number])) ?? 'custom';
}
