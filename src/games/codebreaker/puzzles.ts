import { badOption } from '../../engine/errors.ts';
import type { OptionSpecs } from '../../engine/options.ts';
import type { Random } from '../../engine/random.ts';
import { quoted } from '../../engine/text.ts';
import { parseCode, SYMBOLS } from './codes.ts';
import { LEVEL_OPTIONS, type LevelOptions, levelFrom, type Size } from './levels.ts';
import type { CodebreakerPuzzle } from './rules.ts';

/** The level, and the code if it is not to be drawn at random. */
export interface CodebreakerOptions extends LevelOptions {
  /** The code, such as `'1224'`. It must fit the level. */
  secret?: string;
}

export const options: OptionSpecs<CodebreakerOptions> = {
  ...LEVEL_OPTIONS,
  secret: { type: 'text', reveals: true, placeholder: 'code', about: 'the code, for someone else to break' },
};

/** A code given as an option. `role` names it in the error. */
export function codeFrom(written: string, size: Size, role: string): string {
  const parsed = parseCode(written, size);
  if (!parsed.ok) throw badOption(`The ${role} ${quoted(written)} does not fit the level. ${parsed.reason}`);
  return parsed.code;
}

export function randomCode({ pegs, symbols }: Size, random: Random): string {
  return Array.from({ length: pegs }, () => SYMBOLS[random.below(symbols)]).join('');
}

export function makePuzzle(given: CodebreakerOptions, random: Random): CodebreakerPuzzle {
  const level = levelFrom(given);
  const secret = given.secret === undefined ? randomCode(level, random) : codeFrom(given.secret, level, 'secret');
  return { ...level, secret, hintOrder: random.shuffled(Array(level.pegs).keys()).slice(0, level.hints) };
}
