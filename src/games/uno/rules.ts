import type { Rules, Step } from '../../engine/contract.ts';
import { type Refusal, refuse } from '../../engine/errors.ts';
import { count, quoted } from '../../engine/text.ts';
import { type Card, canFollow, cardName, DRAW_SIZE, HAND_SIZE, parseCard, valueOfCard } from './cards.ts';
import type { UnoOptions } from './puzzles.ts';

/** What a Solo UNO player sees. */
export interface UnoView {
  game: 'uno';
  hand: Card[];
  discard: Card;
  /** The face-up top card of the draw pile, unless the pile is empty. */
  next?: Card;
  /** The cards in the draw pile, the face-up one included. */
  pileSize: number;
  /** The face-down cards of the draw pile, sorted. */
  unseen: Card[];
  /** Whether UNO has been called for the one card in hand. */
  called: boolean;
}

/** How a Solo UNO game ended. */
export interface UnoResult {
  /** The whole deck, top card first, as the `deal` option takes it. */
  answer: string;
  /** The cards not played, in hand and pile together. */
  cardsLeft: number;
  /** Whether the game was lost by playing the last card in hand without calling UNO. */
  forgotUno: boolean;
}

interface State {
  deal: readonly Card[];
  hand: readonly Card[];
  discard: Card;
  pile: readonly Card[];
  called: boolean;
  forgotUno: boolean;
}

export interface Uno {
  options: UnoOptions;
  puzzle: readonly Card[];
  state: State;
  view: UnoView;
  result: UnoResult;
}

/** How many cards are drawn after `card` is played, if the pile has them. */
export function drawsAfter(card: Card, cardsStillHeld: number): number {
  if (valueOfCard(card) === 'D') return DRAW_SIZE;
  return cardsStillHeld === 0 ? HAND_SIZE : 0;
}

/** The different cards of a hand that may be played. */
export function playable({ hand, discard }: { hand: readonly Card[]; discard: Card }): Card[] {
  return [...new Set(hand.filter((card) => canFollow(card, discard)))];
}

function call(state: State): Step<State> {
  if (state.hand.length > 1) {
    return refuse('too-early', `Call UNO when you hold one card: you have ${state.hand.length}.`);
  }
  if (state.called) return refuse('already-called', 'You have called UNO. Now play the card.');
  return { ok: true, move: 'uno', state: { ...state, called: true } };
}

function findCard(hand: readonly Card[], typed: string): { ok: true; card: Card; place: number } | Refusal {
  if (/^\d+$/.test(typed)) {
    const place = Number(typed) - 1;
    const card = hand[place];
    if (card) return { ok: true, card, place };
    return refuse('not-in-hand', `There is no card ${quoted(typed)}: you hold ${count(hand.length, 'card')}.`);
  }
  const card = parseCard(typed);
  if (!card) return refuse('bad-move', `${quoted(typed)} is not a card. Type its number, or a name such as G3.`);
  if (!hand.includes(card)) return refuse('not-in-hand', `You do not hold ${card}, the ${cardName(card)}.`);
  return { ok: true, card, place: hand.indexOf(card) };
}

function playCard(state: State, typed: string): Step<State> {
  const found = findCard(state.hand, typed);
  if (!found.ok) return found;
  const { card, place } = found;
  const { hand, discard, pile } = state;
  if (!canFollow(card, discard)) {
    const both = `${card} (${cardName(card)}) cannot go on ${discard} (${cardName(discard)})`;
    return refuse('no-match', `${both}: match its colour or value, or play a Wild.`);
  }
  // A name means the first such card, so a later copy keeps its number and a replay gives the same hand.
  const move = hand.indexOf(card) === place ? card : String(place + 1);
  if (hand.length === 1 && !state.called) return { ok: true, move, state: { ...state, forgotUno: true } };
  const drawn = drawsAfter(card, hand.length - 1);
  const next = { hand: [...hand.toSpliced(place, 1), ...pile.slice(0, drawn)], pile: pile.slice(drawn) };
  return { ok: true, move, state: { ...state, ...next, discard: card, called: false } };
}

export const rules: Rules<Uno> = {
  start: (deal) => ({
    deal,
    hand: deal.slice(0, HAND_SIZE),
    discard: deal[HAND_SIZE] as Card,
    pile: deal.slice(HAND_SIZE + 1),
    called: false,
    forgotUno: false,
  }),

  split(state, input) {
    const card = /^uno!?\s+(\d+|[a-z]\w)$/.exec(input)?.[1];
    if (!card) return [input];
    return state.called ? [card] : ['uno', card];
  },

  play(state, move) {
    if (move === 'hint') return refuse('no-hints-left', 'Solo UNO has no hint. Ask the coach with /advice.');
    return /^uno!?$/.test(move) ? call(state) : playCard(state, move);
  },

  status(state) {
    if (state.hand.length === 0) return 'won';
    return state.forgotUno || playable(state).length === 0 ? 'lost' : 'playing';
  },

  view: ({ hand, discard, pile, called }) => ({
    game: 'uno',
    hand: [...hand],
    discard,
    ...(pile[0] && { next: pile[0] }),
    pileSize: pile.length,
    unseen: pile.slice(1).sort(),
    called,
  }),

  result: ({ deal, hand, pile, forgotUno }) => ({
    answer: deal.join(','),
    cardsLeft: hand.length + pile.length,
    forgotUno,
  }),

  legalMoves: (view) => (view.hand.length === 1 && !view.called ? ['uno'] : playable(view)),
};
