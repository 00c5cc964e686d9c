import { badOption } from './errors.ts';
import { grouped, listed, quoted } from './text.ts';

/** The values that an option may have. */
type OptionType =
  | { type: 'flag' | 'text' | 'words' | 'quotes' }
  | { type: 'number'; least: number; most: number }
  | { type: 'choice'; choices: readonly string[] }
  /** Checked by the code that reads it. */
  | { type: 'other' };

/** Declares an option once, for the library's checks and the command line's flags and help. */
export type OptionSpec = OptionType & {
  about: string;
  placeholder?: string;
  /** Whether its flag may be given more than once. */
  repeats?: boolean;
  /** Whether giving it means that the player chose the secret, so that the game does not count. */
  reveals?: boolean;
};

export type OptionSpecs<Options> = { [Name in keyof Required<Options>]: OptionSpec };

/** Throws unless every option is known and has a value of its declared type. `undefined` counts as absent. */
export function checkOptions(specs: Record<string, OptionType>, options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw badOption(`Options must be an object, not ${quoted(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
    if (!spec) throw badOption(`Unknown option ${quoted(name)}. The options are ${listed(Object.keys(specs))}.`);
    checkOption(name, spec, value);
  }
}

export function checkOption(name: string, spec: OptionType, value: unknown): void {
  switch (spec.type) {
    case 'flag':
      if (typeof value !== 'boolean') throw badOption(`${name} must be true or false, not ${quoted(value)}.`);
      break;
    case 'text':
      if (typeof value !== 'string') throw badOption(`${name} must be a string, not ${typeof value}.`);
      break;
    case 'words':
    case 'quotes':
      if (!Array.isArray(value) || value.length === 0) throw badOption(`${name} must be a list of one entry or more.`);
      break;
    case 'number':
      if (typeof value !== 'number' || !Number.isInteger(value) || value < spec.least || value > spec.most) {
        const range = `${grouped(spec.least)} to ${grouped(spec.most)}`;
        throw badOption(`${name} must be a whole number from ${range}, not ${quoted(value)}.`);
      }
      break;
    case 'choice':
      if (typeof value !== 'string' || !spec.choices.includes(value)) {
        throw badOption(`Unknown ${name} ${quoted(value)}. Choose ${listed(spec.choices, 'or')}.`);
      }
  }
}

/** Those of `names` that were given. A flag set to false was not. */
export function givenOptions<Name extends string>(options: { [N in Name]?: unknown }, names: readonly Name[]): Name[] {
  return names.filter((name) => options[name] !== undefined && options[name] !== false);
}

export function atMostOne<Name extends string>(options: { [N in Name]?: unknown }, names: readonly Name[]): void {
  const given = givenOptions(options, names);
  if (given.length > 1) throw badOption(`${listed(given)} cannot be used together: choose one.`);
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
/** A level of Word Guess or Cryptoquote. */
export type Difficulty = (typeof DIFFICULTIES)[number];
