import type { NextMove } from '../../../engine/coach.ts';
import { badOption, HunchboxError } from '../../../engine/errors.ts';
import { checkOption, checkOptions } from '../../../engine/options.ts';
import { listed } from '../../../engine/text.ts';
import { LEVEL_OPTIONS, type LevelOptions, levelFrom, type Size } from '../levels.ts';
import { codeFrom } from '../puzzles.ts';
import type { Row } from '../rules.ts';
import { adviseOn } from './advise.ts';
import type { Kernel } from './kernel.ts';
import { positionOf } from './position.ts';

/** A game played elsewhere: its level, and the guesses so far with their answers. */
export interface CodebreakerQuestion extends LevelOptions {
  history?: readonly Row[];
}

const MOST_ROWS = 100;

function rowFrom(given: unknown, size: Size, number: number): Row {
  const { guess, exact, near }: Record<string, unknown> = typeof given === 'object' ? { ...given } : {};
  if (typeof guess !== 'string')
    throw badOption(`Row ${number} must be { guess, exact, near }, with the guess as a string.`);
  for (const [name, value] of Object.entries({ exact, near })) {
    checkOption(`In row ${number}, ${name}`, { type: 'number', least: 0, most: size.pegs }, value);
  }
  const row = { guess: codeFrom(guess, size, 'guess'), exact: Number(exact), near: Number(near) };
  if (row.exact + row.near > size.pegs) throw badOption(`Row ${number} has more marks than the code has pegs.`);
  return row;
}

/** Drops each row that the contradiction does not need, so that those left are all part of it. */
function conflictIn(history: Row[], kernel: Kernel): HunchboxError {
  let needed = history;
  for (const row of history.toReversed()) {
    const rest = needed.filter((other) => other !== row);
    if (kernel.fitting({ history: rest, revealed: [] }, 1).count === 0) needed = rest;
  }
  const rows = listed(needed.map((row) => `${history.indexOf(row) + 1} (${row.guess}=${row.exact},${row.near})`));
  const message =
    needed.length === 1
      ? `Row ${rows} cannot be true: no code gives that answer.`
      : `Rows ${rows} cannot all be true: no code gives those answers.`;
  return new HunchboxError('conflict', `${message} Check the marks, and the level.`);
}

export async function solve(question: CodebreakerQuestion): Promise<NextMove> {
  checkOptions({ ...LEVEL_OPTIONS, history: { type: 'other' } }, question);
  const level = levelFrom(question);
  const rows = question.history ?? [];
  if (!Array.isArray(rows) || rows.length > MOST_ROWS)
    throw badOption(`history must be a list of up to ${MOST_ROWS} rows.`);
  const history = rows.map((row, index) => rowFrom(row, level, index + 1));
  // A board with more rows than the level allows has some limit that we do not know.
  const attemptsLeft = level.attempts > history.length ? level.attempts - history.length : 10;
  const position = await positionOf({ ...level, attemptsLeft, history, revealed: [] });
  if (position.count === 0) throw conflictIn(history, position.kernel);
  const { move, reason, proven } = adviseOn(position);
  return { remaining: position.count, move, reason, proven };
}
