import type { Random } from '../../../engine/random.ts';
import { type Card, DECK } from '../cards.ts';
import { playable, rules, type Uno } from '../rules.ts';
import { solveDeal, winningLine } from './known-order.ts';
import { bestCard } from './options.ts';

type State = Uno['state'];

const CARELESS_GAMES = 40;
const MOST_CARELESS_WINS = 4;

/** Whether a deal is won by the cards that `choose` gives, with UNO always called. No card means giving up. */
function isWonBy(deal: readonly Card[], choose: (state: State) => Card | undefined): boolean {
  let state = rules.start(deal);
  while (rules.status(state) === 'playing') {
    const card = choose(state);
    const step = card && rules.play({ ...state, called: true }, card.toLowerCase());
    if (!step?.ok) return false;
    state = step.state;
  }
  return rules.status(state) === 'won';
}

/** Whether following the advice wins. The true order is used only to stop early, once nothing could. */
function coachWins(deal: readonly Card[]): boolean {
  return isWonBy(deal, (state) => winningLine(state) && bestCard(rules.view(state)));
}

/** Whether one game of playing any legal card wins. */
export function carelessWins(deal: readonly Card[], random: Random): boolean {
  return isWonBy(deal, (state) => random.pick(playable(state)));
}

/** A shuffle that following the advice wins, and that careless play usually loses. */
export function fairDeal(random: Random): Card[] {
  for (;;) {
    const deal = random.shuffled(DECK);
    if (!solveDeal(deal)) continue;
    const flukes = Array.from({ length: CARELESS_GAMES }, () => carelessWins(deal, random)).filter(Boolean);
    if (flukes.length <= MOST_CARELESS_WINS && coachWins(deal)) return deal;
  }
}
