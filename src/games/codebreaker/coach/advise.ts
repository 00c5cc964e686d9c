import type { Advice } from '../../../engine/coach.ts';
import { choose } from './choose.ts';
import { explain } from './explain.ts';
import { unpack } from './kernel.ts';
import type { Position } from './position.ts';

export function adviseOn(position: Position): Advice {
  const { guess, plan, others } = choose(position);
  const { pegs } = position.board;
  return {
    move: unpack(guess, pegs),
    reason: explain(position, guess) + (plan ? '' : ' This is an estimate, not a proven best guess.'),
    proven: plan !== undefined,
    ...(plan && { winChance: (position.count - plan.losses) / position.count }),
    alternatives: others.map((other) => ({ move: unpack(other, pegs) })),
  };
}
