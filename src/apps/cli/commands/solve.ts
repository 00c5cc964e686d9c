import type { Command } from 'commander';
import type { NextMove } from '../../../engine/coach.ts';
import { badOption } from '../../../engine/errors.ts';
import type { OptionSpecs } from '../../../engine/options.ts';
import { quoted } from '../../../engine/text.ts';
import { LEVEL_OPTIONS } from '../../../games/codebreaker/levels.ts';
import type { Row } from '../../../games/codebreaker/rules.ts';
import { solve } from '../../../games/solve.ts';
import { addFlags, examples, type Flags, optionsFrom } from '../flags.ts';
import { printJson, say } from '../output.ts';
import type { SolveFlags } from './solve-cryptoquote.ts';

const PATTERN_FLAGS = {
  missed: { type: 'text', placeholder: 'letters', about: 'the letters that missed' },
  words: { type: 'words', about: 'the words that it might be, if not the built-in ones' },
} as const;

const CRYPTOGRAM_FLAGS: OptionSpecs<SolveFlags> = {
  file: { type: 'text', placeholder: 'file', about: 'read the cryptogram from a file' },
  clue: { type: 'other', placeholder: 'x=t', repeats: true, about: 'a known letter, as x=t or "X equals T"' },
  top: { type: 'number', least: 1, most: 100, about: 'how many readings to show' },
  lines: { type: 'flag', about: 'solve each line as a puzzle of its own' },
  json: { type: 'flag', about: 'print { solutions, cipher, doubtful, oddWords, warning? }' },
};

function show(next: NextMove, json: unknown): void {
  if (json) printJson(next);
  else say(`Guess ${next.move}. ${next.reason}`);
}

/** `1122=1,0`, or with the marks themselves: `1122=+--`. */
function parseRow(typed: string): Row {
  const [, guess, exact, near, marks] = /^([^=]+)=(?:(\d+),(\d+)|([+-]*))$/.exec(typed.trim()) ?? [];
  if (!guess)
    throw badOption(`${quoted(typed)} is not a row. Write the guess, then its exact and near counts: 1122=1,0`);
  if (marks === undefined) return { guess, exact: Number(exact), near: Number(near) };
  return { guess, exact: marks.replaceAll('-', '').length, near: marks.replaceAll('+', '').length };
}

export function addSolveCommands(program: Command): void {
  const solvers = program.command('solve').description('get help with a puzzle from elsewhere');

  addFlags(solvers.command('wordguess'), PATTERN_FLAGS)
    .description('the next letter for a word with blanks')
    .argument('<pattern>', 'the word, with _ for each hidden letter')
    .option('--json', 'print { remaining, move, reason, proven, words }')
    .addHelpText('after', examples('solve wordguess _a__e --missed st', 'solve wordguess _a_ --words spelling.txt'))
    .action(async (pattern: string, flags: Flags) =>
      show(await solve('wordguess', { pattern, ...(await optionsFrom(flags, PATTERN_FLAGS)) }), flags.json),
    );

  addFlags(solvers.command('cryptoquote'), CRYPTOGRAM_FLAGS)
    .description('solve a pasted cryptogram')
    .argument('[text...]', 'the cryptogram, in quotation marks; without it, standard input is read')
    .addHelpText(
      'after',
      examples(
        'solve cryptoquote "R EIZX YIFOWUXB MYRXTYX!" --clue "R equals I"',
        'solve cryptoquote --file puzzles.txt --lines',
      ),
    )
    .action(async (words: string[], flags: SolveFlags) =>
      (await import('./solve-cryptoquote.ts')).solveCryptoquote(words, flags),
    );

  addFlags(solvers.command('codebreaker'), LEVEL_OPTIONS)
    .description('the next guess for a game on a real board')
    .argument('[rows...]', 'each guess so far, with its exact and near counts')
    .option('--json', 'print { remaining, move, reason, proven }')
    .addHelpText(
      'after',
      examples('solve codebreaker 1122=1,0 1344=0,1', 'solve codebreaker --pegs 5 --symbols 8 11223=+-'),
    )
    .action(async (rows: string[], { json, ...level }: Flags) =>
      show(await solve('codebreaker', { ...level, history: rows.map(parseRow) }), json),
    );
}
