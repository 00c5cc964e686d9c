import { percent } from '../../../engine/review.ts';
import { listed } from '../../../engine/text.ts';
import { type Card, COLOUR_NAMES, canFollow, cardName, colourOf, HAND_SIZE, valueOfCard } from '../cards.ts';
import { drawsAfter, playable, type UnoView } from '../rules.ts';
import { Hand, kindOf } from './hand.ts';
import { winningLine } from './known-order.ts';
import { plansFrom } from './plans.ts';
import { type Option, pileOf, without } from './position.ts';

// Each clause here is a fact that is checked against the position, and never a guess at what the search saw.

export const the = (card: Card) => `the ${cardName(card)}`;
const colourName = (card: Card) => COLOUR_NAMES[colourOf(card)];

/** `71%`, or `about 71%` for an estimate. */
export const chanceOf = ({ chance, exact }: Pick<Option, 'chance' | 'exact'>) =>
  `${exact ? '' : 'about '}${percent(chance)}`;

export const drawnBy = (view: UnoView, card: Card) => Math.min(view.pileSize, drawsAfter(card, view.hand.length - 1));

/** What plainly goes wrong after a card, if anything does. It reads on from "After the red 2, ". */
export function deadEnd(view: UnoView, card: Card): string | undefined {
  const rest = without(view.hand, card);
  const draws = drawnBy(view, card) > 0;
  if (!draws && rest.length > 0 && playable({ hand: rest, discard: card }).length === 0) {
    return 'nothing in your hand can be played';
  }
  const toPlay = [...rest, ...pileOf(view)];
  const stranded = toPlay.find((other) => ![card, ...without(toPlay, other)].some((top) => canFollow(other, top)));
  if (stranded) return `no card is left that ${the(stranded)} can go on`;
  if (draws || rest.length === 0) return undefined;
  const plans = plansFrom(new Hand(rest, []), kindOf(card));
  if (plans.length > 0) return undefined;
  return `every order of play gets stuck before ${view.pileSize > 0 ? 'you can draw again' : 'your hand is empty'}`;
}

/** Why `kept` is worth holding while `played` goes first, if there is a simple reason. It reads on from "it is ". */
export function worthKeeping(view: UnoView, kept: Card, played: Card): string | undefined {
  const rest = without(without(view.hand, played), kept);
  const suit = rest.filter((card) => colourOf(card) === colourOf(kept));
  const others = [played, ...rest].filter((card) => colourOf(card) !== colourOf(kept));
  const leadsIn = (card: Card) => others.some((top) => canFollow(card, top));
  const leadsInNow = (card: Card) => colourOf(view.discard) !== colourOf(card) && canFollow(card, view.discard);
  const isOnlyWayIn = leadsIn(kept) && !suit.some((card) => leadsIn(card) || leadsInNow(card));
  if (suit.length > 0 && colourOf(played) !== colourOf(kept) && isOnlyWayIn) {
    return `the only way into ${colourName(kept)} in your hand`;
  }
  if (valueOfCard(kept) === 'W' && valueOfCard(played) !== 'W') return 'playable on anything, for when you are stuck';
  const exit = (card: Card) => rest.find((other) => colourOf(other) !== colourOf(card) && canFollow(other, card));
  const target = exit(kept);
  if (target && colourOf(played) === colourOf(kept) && ![played, ...suit].some(exit)) {
    return `your way out of ${colourName(kept)}, to ${the(target)}`;
  }
  if (valueOfCard(kept) === 'D' && view.pileSize > 0 && ![played, ...rest].some((card) => valueOfCard(card) === 'D')) {
    return 'your only Draw, for when you need new cards';
  }
  return undefined;
}

/** What a card does. It reads on from "The red 2 ", and has a past form for reviews. */
export function effectOf(view: UnoView, card: Card, tense: 'present' | 'past'): string {
  const verb = (present: string, past: string) => (tense === 'past' ? past : present);
  const rest = without(view.hand, card);
  const drawn = drawnBy(view, card);
  if (view.next && drawn > 0) {
    const cards = `the face-up ${cardName(view.next)}${drawn > 1 ? ` and ${drawn === 2 ? 'one more card' : `${drawn - 1} more cards`}` : ''}`;
    const empties = drawsAfter(card, rest.length) === HAND_SIZE ? `${verb('empties', 'emptied')} your hand and ` : '';
    return `${empties}${verb('brings', 'brought')} ${cards}`;
  }
  if (rest.length === 0) return `${verb('is', 'was')} the last card of the deck`;
  const followers = playable({ hand: rest.toSorted(), discard: card }).map(the);
  const leaves = followers.length > 3 ? `${followers.length} different cards` : listed(followers, 'or') || 'nothing';
  const change =
    colourOf(card) === colourOf(view.discard) ? `${verb('stays', 'stayed')} in` : `${verb('switches', 'switched')} to`;
  return `${change} ${colourName(card)}, with ${leaves} to follow`;
}

/** The cards that finish the deal after this one, once the pile is empty and the win is known to be certain. */
export function finishAfter(view: UnoView, { card, chance }: Option): string | undefined {
  if (view.pileSize > 0 || chance < 1) return undefined;
  const line = winningLine({ hand: without(view.hand, card), discard: card, pile: [] });
  return line?.map(cardName).join(', ') || undefined;
}
