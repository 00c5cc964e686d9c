import { codeCount, type Size } from '../levels.ts';
import type { CodebreakerView } from '../rules.ts';
import { type CodeSet, Kernel } from './kernel.ts';

/** What the coach needs of a view. A game on a real board has the same. */
export type Board = Size & Pick<CodebreakerView, 'attemptsLeft' | 'history' | 'revealed'>;

export interface Position {
  board: Board;
  kernel: Kernel;
  /** How many codes still fit. */
  count: number;
  /** Those codes, or an even sample of them. */
  codes: CodeSet;
}

const SAMPLE = 4096;

let latest: Promise<Kernel> | undefined;
let latestSize = '';

/** The kernel is kept between moves for its memo, which changes how fast an answer comes but never what it is. */
async function kernelFor({ pegs, symbols }: Size): Promise<Kernel> {
  if (!latest || latestSize !== `${pegs}x${symbols}`) {
    latestSize = `${pegs}x${symbols}`;
    latest = Kernel.create({ pegs, symbols }, 18);
    latest.catch(() => {
      latest = undefined;
    });
  }
  return latest;
}

export async function positionOf(board: Board): Promise<Position> {
  const kernel = await kernelFor(board);
  return { board, kernel, ...kernel.fitting(board, Math.min(SAMPLE, codeCount(board))) };
}
