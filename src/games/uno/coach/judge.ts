import type { Judgement } from '../../../engine/coach.ts';
import { CHANCE_LOST, gradeByLoss, percent } from '../../../engine/review.ts';
import { capitalised, listed } from '../../../engine/text.ts';
import { playable, type UnoView } from '../rules.ts';
import { NOISE } from './advise.ts';
import { NO_SAMPLE_WON } from './estimate.ts';
import { type Options, optionsIn } from './options.ts';
import { mustCall, type Option } from './position.ts';
import { chanceOf, deadEnd, drawnBy, effectOf, finishAfter, the, worthKeeping } from './reasons.ts';

type Standing = Pick<Option, 'chance' | 'exact'>;
type Verdict = Pick<Judgement, 'grade' | 'reason'>;

function standingIn(view: UnoView): Standing {
  if (playable(view).length > 0) return optionsIn(view)[0];
  return { chance: view.hand.length === 0 ? 1 : 0, exact: true };
}

/** For a card that was worse than the coach's. */
function onWorseCard(view: UnoView, played: Option, best: Option): Verdict {
  const name = capitalised(the(played.card));
  const loss = best.chance - played.chance;
  const grade = gradeByLoss(played.exact && best.exact ? loss : Math.max(loss - NOISE, loss / 2), CHANCE_LOST);
  const worth = worthKeeping(view, played.card, best.card);
  if (played.chance === 0) {
    const trouble = deadEnd(view, played.card) ?? 'no order of play could win';
    const finish = finishAfter(view, best);
    const kept = best.chance === 1 ? 'kept the win certain' : `left a chance of ${chanceOf(best)}`;
    const missed = finish ? `won, followed by ${finish}` : kept;
    return {
      // Throwing away the last chance is worth going back to, however slim it was.
      grade: grade === 'good' ? 'inaccuracy' : grade,
      reason: `${name} lost the deal: after it, ${trouble}. ${capitalised(the(best.card))} would have ${missed}.`,
    };
  }
  if (percent(played.chance) === percent(best.chance) || (!played.exact && loss <= NOISE)) {
    return { grade, reason: `${name} was about as good as ${the(best.card)}: ${chanceOf(played)} to win.` };
  }
  const why = worth
    ? `${name} was worth keeping: it was ${worth}.`
    : `${capitalised(the(best.card))} would have ${effectOf(view, best.card, 'past')}, and saved ${the(played.card)} for later.`;
  const chances = `${chanceOf(played)} with ${the(played.card)}, and ${chanceOf(best)} with ${the(best.card)}`;
  return { grade, reason: `${why} Your chance was ${chances}.` };
}

function onCard(view: UnoView, played: Option, options: Options): Verdict {
  const [best] = options;
  const name = capitalised(the(played.card));
  if (options.length === 1) {
    const isLast = view.hand.length === 1 && view.pileSize === 0;
    return { grade: 'forced', reason: `${name} ${isLast ? 'won the deal' : 'was your only legal card'}.` };
  }
  if (best.chance === 0) return { grade: 'forced', reason: 'The deal was already lost, whichever card you played.' };
  if (played.chance < best.chance) return onWorseCard(view, played, best);
  const about = played.exact ? '' : 'about ';
  const rivals = options.filter((option) => option !== played);
  const lead =
    played !== best
      ? `${name} was ${about}as good as ${the(best.card)}`
      : rivals.every(({ chance }) => chance === 0)
        ? `${name} was the only card that could still win`
        : `${name} ${effectOf(view, played.card, 'past')}`;
  const outlook = played.chance === 1 ? 'It kept the win certain' : `Your chance with it was ${chanceOf(played)}`;
  return { grade: 'best', reason: `${lead}. ${outlook}.` };
}

/** What the draw did to the chance, where that is worth telling. */
function onDraw(before: UnoView, after: UnoView, expected: Standing, standing: Standing): string {
  const drawn = listed(after.hand.slice(before.hand.length - 1).map(the));
  const cards = `you drew ${drawn}${after.next ? `, with ${the(after.next)} turned up next` : ''}`;
  if (standing.chance === 0 && expected.chance > 0) {
    // Where no sample was won, the deal may have been lost already, so the draw is not blamed.
    const lead = !expected.exact && expected.chance === NO_SAMPLE_WON ? 'Then' : 'Then the draw lost the deal:';
    return playable(after).length === 0
      ? ` ${lead} you drew ${drawn}, and had nothing to play.`
      : ` ${lead} ${cards}, and no order of play could win.`;
  }
  const swing = standing.chance - expected.chance;
  if (Math.abs(swing) < 0.15) return '';
  const change = `${swing > 0 ? 'rose' : 'fell'} to ${chanceOf(standing)}`;
  return ` The draw was ${swing > 0 ? 'lucky' : 'unlucky'}: ${cards}, and your chance ${change}.`;
}

export function judge(before: UnoView, move: string, after: UnoView): Judgement {
  const options = optionsIn(before);
  const [best] = options;
  if (move === 'uno') {
    const reason = 'You held one card, so the call was due.';
    return { best: 'uno', grade: 'forced', reason, luck: 0, standing: best.chance };
  }
  if (mustCall(before)) {
    const cost = best.chance === 0 ? 'ended a deal that was already lost' : 'lost the deal';
    const reason = `${capitalised(the(best.card))} ${cost}: you played it without calling UNO.`;
    return { best: 'uno', grade: 'blunder', reason, luck: 0, standing: 0 };
  }
  // The move may be a card's number, but the card is always the new discard.
  const played = options.find(({ card }) => card === after.discard) ?? best;
  const { grade, reason } = onCard(before, played, options);
  const standing = standingIn(after);
  // Without a draw nothing is learnt, and any change in an estimate is noise.
  const drew = drawnBy(before, played.card) > 0;
  return {
    best: best.card,
    grade,
    reason: drew ? reason + onDraw(before, after, played, standing) : reason,
    luck: drew ? standing.chance - played.chance : 0,
    standing: standing.chance,
  };
}
