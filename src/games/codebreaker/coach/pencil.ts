import type { Random } from '../../../engine/random.ts';
import { score } from '../codes.ts';
import { codeCount } from '../levels.ts';
import { randomCode } from '../puzzles.ts';
import type { Row } from '../rules.ts';
import { type Kernel, unpack } from './kernel.ts';

/** Rows that the secret alone fits, none of which is the secret or could be left out. There must be two codes or more. */
export function pencilRows(kernel: Kernel, secret: string, random: Random): Row[] {
  const { size } = kernel;
  const fitting = (history: Row[]) => kernel.fitting({ history, revealed: [] }, 64);
  let rows: Row[] = [];
  const add = (guess: string) => {
    const [exact, near] = score(secret, guess);
    if (guess !== secret) rows.push({ guess, exact, near });
  };
  // Blind guesses first, since counting the codes of a large game is slow until a few rows prune it.
  for (let codes = codeCount(size); codes > 200; codes /= 8) add(randomCode(size, random));
  for (let left = fitting(rows); left.count > 1; left = fitting(rows)) {
    add(left.codes.length > 1 ? unpack(random.pick([...left.codes]), size.pegs) : randomCode(size, random));
  }
  for (const row of random.shuffled(rows)) {
    const rest = rows.filter((other) => other !== row);
    if (fitting(rest).count === 1) rows = rest;
  }
  return random.shuffled(rows);
}
