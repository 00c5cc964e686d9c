import { breathe, type Cancellable, type Coach, type Grade, type Judgement } from './coach.ts';
import type { GameTypes } from './contract.ts';
import { clamp } from './numbers.ts';

/** One move of a reviewed game. */
export interface ReviewedMove extends Judgement {
  move: string;
}

/** What was skill and what was luck. docs/coach.md gives the method. */
export interface Review {
  moves: ReviewedMove[];
  /** From 0 to 100. The coach's own games score 100. */
  skill: number;
  /** From 0 to 100, where 50 is neither lucky nor unlucky. */
  luck: number;
}

export interface PlayedMove<View> {
  before: View;
  move: string;
  after: View;
}

const POINTS: Record<Exclude<Grade, 'forced'>, number> = {
  best: 100,
  good: 85,
  inaccuracy: 55,
  mistake: 25,
  blunder: 0,
};

/** Whether a move is worth going back to. */
export const isSlip = (grade: Grade) => grade === 'inaccuracy' || grade === 'mistake' || grade === 'blunder';

/** The places of a review's slips among its moves. */
export const slipsIn = ({ moves }: Review) => moves.flatMap(({ grade }, index) => (isSlip(grade) ? index : []));

/** Whether the coach had another move that is worth naming. */
export const coachDiffers = ({ move, best, grade }: ReviewedMove) => move !== best && grade !== 'forced';

/** The grade of a move that was not the coach's, by how much it gave up and the least that each grade gives up. */
export function gradeByLoss(loss: number, [inaccuracy, mistake, blunder]: readonly [number, number, number]): Grade {
  if (loss >= blunder) return 'blunder';
  if (loss >= mistake) return 'mistake';
  if (loss >= inaccuracy) return 'inaccuracy';
  return loss > 1e-9 ? 'good' : 'best';
}

/** For `gradeByLoss`, in games where the loss is in the chance of winning. */
export const CHANCE_LOST = [0.04, 0.12, 0.3] as const;

/** `71%`. Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? clamp(rounded, 1, 99) : rounded}%`;
}

async function judgeQuitting<T extends GameTypes>(
  coach: Coach<T>,
  view: T['view'],
  standing: number,
  cancel: Cancellable,
): Promise<Judgement> {
  const { move, winChance, proven } = await coach.advise(view, cancel);
  if (winChance === 0 && proven)
    return {
      best: move,
      grade: 'forced',
      reason: 'You gave up a game that could no longer be won.',
      luck: 0,
      standing,
    };
  return {
    best: move,
    grade: 'mistake',
    reason: `You gave up. The coach would have gone on with ${move}.`,
    luck: 0,
    standing,
  };
}

export async function reviewMoves<T extends GameTypes>(
  coach: Coach<T>,
  played: PlayedMove<T['view']>[],
  cancel: Cancellable,
): Promise<Review> {
  const moves: ReviewedMove[] = [];
  for (const { before, move, after } of played) {
    await breathe(cancel);
    const judgement =
      move === 'quit'
        ? await judgeQuitting(coach, before, moves.at(-1)?.standing ?? 0, cancel)
        : await coach.judge(before, move, after, cancel);
    moves.push({ move, ...judgement });
  }
  const points = moves.flatMap(({ grade }) => (grade === 'forced' ? [] : POINTS[grade]));
  const fortune = moves.reduce((sum, { luck }) => sum + luck, 0);
  return {
    moves,
    skill: points.length > 0 ? Math.floor(points.reduce((sum, each) => sum + each) / points.length) : 100,
    luck: Math.round(50 + 50 * clamp(fortune, -1, 1)),
  };
}
