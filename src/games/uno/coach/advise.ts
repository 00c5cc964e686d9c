import type { Advice } from '../../../engine/coach.ts';
import { percent } from '../../../engine/review.ts';
import { capitalised } from '../../../engine/text.ts';
import type { UnoView } from '../rules.ts';
import { type Options, optionsIn } from './options.ts';
import { mustCall, type Option } from './position.ts';
import { deadEnd, effectOf, finishAfter, the, worthKeeping } from './reasons.ts';

/** A smaller gap between two estimates may be an accident of the samples. */
export const NOISE = 0.03;

function outlook({ chance, exact }: Option): string {
  if (!exact) return `I estimate your chance at about ${percent(chance)}.`;
  if (chance === 0) return 'The deal can no longer be won.';
  return chance === 1 ? 'With the right play, the win is certain.' : `Your chance is ${percent(chance)}.`;
}

/** A warning about the most tempting worse card of which something simple can be said. */
function warning(view: UnoView, [best, ...others]: Options): string | undefined {
  for (const { card, chance, exact } of others) {
    if (best.chance - chance <= (exact ? 0 : NOISE)) continue;
    const trouble = deadEnd(view, card);
    const worth = worthKeeping(view, card, best.card);
    const keep = worth && `Keep ${the(card)}: it is ${worth}.`;
    if (trouble) return keep ? `${keep} If you play it now, ${trouble}.` : `Not ${the(card)}: after it, ${trouble}.`;
    if (keep) return keep;
  }
  return undefined;
}

export function advise(view: UnoView): Advice {
  const options = optionsIn(view);
  const [best, ...others] = options;
  const facts = { proven: best.exact, winChance: best.chance };
  if (mustCall(view)) {
    const reason = `You hold one card: call UNO before you play ${the(best.card)}. ${outlook(best)}`;
    return { move: 'uno', reason, ...facts, alternatives: [] };
  }
  const effect = effectOf(view, best.card, 'present');
  const lead = `${capitalised(the(best.card))} ${others.length === 0 ? `is your only legal card. It ${effect}` : effect}.`;
  const finish = finishAfter(view, best);
  const caution = warning(view, options);
  const sentences = finish ? [lead, `Then you win with ${finish}.`, caution] : [lead, caution, outlook(best)];
  return {
    move: best.card,
    reason: sentences.filter(Boolean).join(' '),
    ...facts,
    alternatives: others.map(({ card, chance }) => ({ move: card, winChance: chance })),
  };
}
