import type { GameTypes } from './contract.ts';

/** The coach's move, worked out from only what the player can see. */
export interface Advice {
  /** Ready for `play`. It is never `hint`. */
  move: string;
  reason: string;
  /** Whether the move is known to be best, rather than estimated. */
  proven: boolean;
  /** From 0 to 1, if the secret was a plain random draw and the advice is followed from here on. */
  winChance?: number;
  /** Other moves worth a thought, best first. */
  alternatives: { move: string; winChance?: number }[];
}

/** The next move for a game that is played elsewhere. */
export interface NextMove {
  /** How many codes or words still fit. */
  remaining: number;
  move: string;
  reason: string;
  /** Whether the move is known to be best, rather than estimated. */
  proven: boolean;
}

/** How good a move was, by what the player could know. `forced` means that there was no real choice. */
export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Judgement {
  /** The coach's move. Playing it is always graded `best` or `forced`. */
  best: string;
  grade: Grade;
  reason: string;
  /** How much better (up to 1) or worse (down to -1) the move turned out than it could be expected to. */
  luck: number;
  /** How the game stood after the move, from 0 to 1: the chance of winning, or the share solved. */
  standing: number;
}

/** The last argument of `advice`, `review` and `solve`. */
export interface Cancellable {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

/** Given views, never states, so it cannot peek. The same view always gets the same answer. */
export interface Coach<T extends GameTypes> {
  advise(view: T['view'], cancel: Cancellable): Promise<Advice>;
  /** Judges any accepted move but `quit`. The grade and the reason's verdict depend on `before` alone; luck on `after`. */
  judge(before: T['view'], move: string, after: T['view'], cancel: Cancellable): Promise<Judgement>;
}

/** Lets pending events run, so that an abort can arrive, and throws if one has. Long work calls it between steps. */
export async function breathe({ signal }: Cancellable): Promise<void> {
  if (!signal) return;
  signal.throwIfAborted();
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

/** Runs `work` unless it is cancelled first, and drops its result if it was cancelled meanwhile. */
export async function cancellably<Result>(cancel: Cancellable, work: () => Promise<Result>): Promise<Result> {
  await breathe(cancel);
  const result = await work();
  await breathe(cancel);
  return result;
}
