import type { Command } from 'commander';
import type { NextMove } from '../../../engine/coach.ts';
import { badOption } from '../../../engine/errors.ts';
import { quoted } from '../../../engine/text.ts';
import { LEVEL_OPTIONS } from '../../../games/codebreaker/levels.ts';
import type { Row } from '../../../games/codebreaker/rules.ts';
import { solve } from '../../../games/solve.ts';
import { addFlags, examples, type Flags } from '../flags.ts';
import { printJson, say } from '../output.ts';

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
