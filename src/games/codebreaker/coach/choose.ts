import { seededRandom } from '../../../engine/random.ts';
import { codeCount } from '../levels.ts';
import type { CodeSet, Effort, Measure, Packed, Plan } from './kernel.ts';
import type { Position } from './position.ts';

export interface Choice {
  guess: Packed;
  /** Present when the guess is proven best. */
  plan?: Plan;
  /** Other good guesses, best first. */
  others: Packed[];
}

/** Up to this many codes, every guess is rated. Beyond it, the best are found by climbing. */
const SCANNABLE = 70_000;
const SHORTLIST = 5;

/** How hard to try for a proof in this position; undefined where there is no hope of one. */
export function proofEffort({ board, count, codes }: Position): Effort | undefined {
  const { pegs, symbols, attemptsLeft: attempts } = board;
  if (symbols <= 6 && pegs <= 4) return { attempts };
  if (count === codes.length && (count <= 2 || attempts === 1)) return { attempts };
  if (codeCount(board) <= 1296 || (count <= 30 && codeCount(board) <= SCANNABLE)) return { attempts, budget: 80 };
  return undefined;
}

/** Guesses that differ from this one in one peg, or by a swap of two. */
function* neighbours(guess: Packed, pegs: number, symbols: number): Generator<Packed> {
  const withSymbol = (code: Packed, peg: number, symbol: number) =>
    ((code & ~(15 << (4 * peg))) | (symbol << (4 * peg))) >>> 0;
  const symbolAt = (peg: number) => (guess >>> (4 * peg)) & 15;
  for (let peg = 0; peg < pegs; peg++) {
    for (let symbol = 0; symbol < symbols; symbol++) yield withSymbol(guess, peg, symbol);
    for (let other = 0; other < peg; other++)
      yield withSymbol(withSymbol(guess, peg, symbolAt(other)), other, symbolAt(peg));
  }
}

/** Steepest descent from the best of a sample of the codes that fit. */
function climb({ board, kernel, codes }: Position, measure: Measure): Packed[] {
  const starts = seededRandom('climb').shuffled(codes).slice(0, 300);
  return kernel.rating(codes, measure, (rate) => {
    const ratings = new Map(starts.map((guess) => [guess, rate(guess)]));
    const ratingOf = (guess: Packed) => ratings.get(guess) ?? ratings.set(guess, rate(guess)).get(guess) ?? 0;
    const ranked = () => [...ratings.keys()].sort((one, other) => ratingOf(one) - ratingOf(other));
    for (const start of ranked().slice(0, codes.length > 500 ? 4 : 16)) {
      for (let here = -1, best = start; here !== best; ) {
        here = best;
        for (const next of neighbours(here, board.pegs, board.symbols))
          if (ratingOf(next) < ratingOf(best)) best = next;
      }
    }
    return ranked().slice(0, SHORTLIST);
  });
}

/** The likeliest guesses, judged by how they split the codes. */
export function shortlist(position: Position): Packed[] {
  const { board, kernel, codes } = position;
  if (board.attemptsLeft === 1 || codes.length <= 2) return [...codes.subarray(0, SHORTLIST)];
  // With one guess to follow, each part is one code won.
  const measure = board.attemptsLeft === 2 ? 'parts' : 'estimate';
  return codeCount(board) <= SCANNABLE ? kernel.bestGuesses(codes, measure, SHORTLIST) : climb(position, measure);
}

/** No guess can beat one that may be the code and, if it is not, leaves a single code. */
function settlesAll({ kernel, count }: Position, codes: CodeSet, guess: Packed): Plan | undefined {
  const settled = count === codes.length && codes.includes(guess) && kernel.partition(codes, guess).length === count;
  return settled ? { guess, guesses: 2 * count - 1, losses: 0 } : undefined;
}

export function choose(position: Position): Choice {
  const { kernel, codes } = position;
  const likeliest = shortlist(position);
  const [favourite = 0] = likeliest;
  const effort = proofEffort(position);
  const plan = (effort && kernel.search(codes, effort)) ?? settlesAll(position, codes, favourite);
  const guess = plan?.guess ?? favourite;
  return { guess, plan, others: likeliest.filter((other) => other !== guess).slice(0, 3) };
}
