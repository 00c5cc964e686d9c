import { type Refusal, refuse } from '../../engine/errors.ts';
import { count, quoted } from '../../engine/text.ts';
import type { Size } from './levels.ts';

export const SYMBOLS = '123456789abcdef';

/**
 * Answers a guess: how many symbols are right and in place, and how many more are in the code elsewhere.
 * No symbol of either side is counted twice.
 */
export function score<Peg>(secret: ArrayLike<Peg>, guess: ArrayLike<Peg>): [exact: number, near: number] {
  if (secret.length !== guess.length) {
    throw new RangeError(`The code has ${count(secret.length, 'symbol')}, but the guess has ${guess.length}.`);
  }
  const unmatched = Array.from(secret);
  let exact = 0;
  let shared = 0;
  for (const [position, peg] of Array.from(guess).entries()) {
    if (peg === secret[position]) exact++;
    const found = unmatched.indexOf(peg);
    if (found >= 0) {
      shared++;
      unmatched.splice(found, 1);
    }
  }
  return [exact, shared - exact];
}

/** `1 to 6`, or `1 to 9 and a to f`. */
export function symbolRange(symbols: number): string {
  if (symbols <= 9) return symbols === 1 ? '1' : `1 to ${symbols}`;
  return `1 to 9 and ${symbols === 10 ? 'a' : `a to ${SYMBOLS[symbols - 1]}`}`;
}

/** Reads `1234`, `1 2 3 4` or `1,2,3,4`. */
export function parseCode(written: string, { pegs, symbols }: Size): { ok: true; code: string } | Refusal {
  const code = written.replace(/[\s,]/g, '').toLowerCase();
  const unknown = [...code].find((symbol) => !SYMBOLS.slice(0, symbols).includes(symbol));
  if (unknown) return refuse('unknown-symbol', `${quoted(unknown)} is not a symbol here: use ${symbolRange(symbols)}.`);
  if (code.length !== pegs) return refuse('wrong-length', `The code has ${count(pegs, 'symbol')}, not ${code.length}.`);
  return { ok: true, code };
}
