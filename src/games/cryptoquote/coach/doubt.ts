import type { Letters } from '../cipher.ts';
import { COST_PER_BIT, type Reading } from './solver/contract.ts';

/** A reading is nearly as likely as the best if it is at least 1/32 as likely. Beyond that, the best is hardly ever wrong. */
const NEARLY = 5 * COST_PER_BIT;
/** How many readings are looked at for doubt. */
export const READINGS = 12;

/** The best reading, and those that are nearly as likely. */
export function contenders(readings: Reading[]): Reading[] {
  return readings.filter(({ cost }) => cost <= (readings[0]?.cost ?? 0) + NEARLY);
}

/** Those of `letters` on which any of the readings differs from `from`. */
export function disputed(letters: string[], from: Letters, readings: Reading[]): string[] {
  return letters.filter((letter) => readings.some((reading) => reading.letters[letter] !== from[letter]));
}
