import { type Command, Option } from 'commander';
import type { OptionSpec } from '../../engine/options.ts';

export type Flags = Record<string, unknown>;

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  hunchbox ${command}`).join('\n')}`;
}

/** Anything but a whole number stays as typed, so that the option's own check can quote it. */
export function toNumber(typed: string): number | string {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : typed;
}

function toFlag(name: string, spec: OptionSpec): Option {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  switch (spec.type) {
    case 'number':
      return new Option(`${flag} <n>`, spec.about).argParser(toNumber);
    case 'choice':
      return new Option(`${flag} <${name}>`, `${spec.about}: ${spec.choices.join(', ')}`).argParser(toChoice);
    case 'words':
    case 'quotes':
      return new Option(`${flag} <file>`, spec.about);
    default: {
      // A placeholder in square brackets may be left out.
      const value = spec.placeholder?.replace(/^[^[].*/, '<$&>');
      const option = new Option(value ? `${flag} ${value}` : flag, spec.about);
      return spec.repeats ? option.argParser((typed, earlier: string[] = []) => [...earlier, typed]) : option;
    }
  }
}

/** `Very hard` and `very-hard` both mean `very_hard`. */
export function toChoice(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^(\w+)[ -](\w+)$/, '$1_$2');
}

/** Gives a command a flag for each of the library's options. */
export function addFlags(command: Command, specs: Record<string, OptionSpec>): Command {
  for (const [name, spec] of Object.entries(specs)) command.addOption(toFlag(name, spec));
  return command;
}

/** The library's options for the flags given: a list's file is read here. */
export async function optionsFrom(flags: Flags, specs: Record<string, OptionSpec>): Promise<Flags> {
  const options: Flags = {};
  for (const [name, { type }] of Object.entries(specs)) {
    const value = flags[name];
    if (value === undefined) continue;
    const isFile = type === 'words' || type === 'quotes';
    options[name] = isFile ? await (await import('./list-files.ts')).entriesForGame(type, String(value)) : value;
  }
  return options;
}
