import { stripVTControlCharacters, styleText } from 'node:util';
import { wrap } from '../common/wrap.ts';

export type Style = Parameters<typeof styleText>[0];

export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`hunchbox: ${message}\n`);
}

/** Colours text on a terminal that wants colour. Nothing may depend on colour alone. */
export function paint(style: Style, text: string): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

export function screenWidth(): number {
  return Math.max(process.stdout.columns || Number(process.env.COLUMNS) || 80, 10);
}

/** A puzzle ID is left for the terminal to fold, so that it can be copied in one piece. */
const isUnbreakable = (line: string) => /\bhb\d+[a-z]-/.test(line);

/** Prints prose. Only a terminal gets it wrapped, so that a pipe's reader finds each sentence on one line. */
export function say(text: string): void {
  const width = process.stdout.isTTY ? Math.min(screenWidth(), 100) : Infinity;
  const fitted = (line: string) =>
    stripVTControlCharacters(line).length > width && !isUnbreakable(line) ? wrap(line, width) : line;
  print(text.split('\n').flatMap(fitted).join('\n'));
}
