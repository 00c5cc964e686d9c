import { type Random, seededRandom } from '../../../engine/random.ts';
import type { Card } from '../cards.ts';
import type { UnoView } from '../rules.ts';
import { cardOf, firstOf, Hand, kindOf, kindsIn } from './hand.ts';
import { KnownOrderSearch, type Order, orderOf } from './known-order.ts';
import { type Plan, plansFrom } from './plans.ts';
import { type Option, pileOf } from './position.ts';

const ROUND = 16;
const MOST_SAMPLES = 480;
/** Behind every chance that is shown, however early its card fell out of the race. */
const SHOWN_SAMPLES = 192;
const PLANS_SHOWN_A_CARD = 3;
/** A plan is dropped when it trails by two standard errors. */
const LEAD_SQUARED = 4;
const NODES_TO_CHOOSE = 4_000_000;
const NODES_IN_ALL = 7_000_000;
const NODES_A_SAMPLE = 40_000;

interface Runner extends Plan {
  /** For each sampled order so far, 1 if it can be won after this plan. */
  outcomes: number[];
  wins: number;
}

/**
 * The chance of winning, from the share of orders that a player who saw the pile would win. The curve is fitted to the
 * coach's results on plain shuffles. Samples prove nothing, so it never gives 0 or 1.
 */
function calibrated(share: number): number {
  return Math.max(0.002, share * (0.8 + 0.19 * share));
}

/** A sign test on the samples where the two differ. */
function trails(runner: Runner, leader: Runner): boolean {
  const lead = leader.wins - runner.wins;
  const differing = runner.outcomes.filter((outcome, sample) => outcome !== leader.outcomes[sample]).length;
  return lead > 0 && lead * lead >= LEAD_SQUARED * differing;
}

/** Races the plans on the same sampled orders of the pile, each solved as if it were known. */
export class Race {
  /** The card to play. */
  readonly choice: Card;
  private readonly view: UnoView;
  private readonly legal: number;
  private readonly random: Random;
  private readonly search: KnownOrderSearch;
  private readonly runners: Runner[];
  private readonly orders: Order[] = [];

  constructor(view: UnoView) {
    const hand = new Hand(view.hand, pileOf(view));
    this.view = view;
    this.legal = hand.legalOn(kindOf(view.discard));
    // Seeded by the pile alone, so that the moves between two draws are all weighed on the same samples.
    this.random = seededRandom(pileOf(view).join(''));
    this.search = new KnownOrderSearch(hand);
    this.runners = plansFrom(hand, kindOf(view.discard)).map((plan) => ({ ...plan, outcomes: [], wins: 0 }));
    this.choice = cardOf(firstOf(this.run()));
  }

  /** Each legal card's chance, best first. */
  options(): Option[] {
    const fields = kindsIn(this.legal).map((kind) => ({
      card: cardOf(kind),
      field: this.runners
        .filter(({ openers }) => openers & (1 << kind))
        .sort((one, other) => other.outcomes.length - one.outcomes.length || other.wins - one.wins)
        .slice(0, PLANS_SHOWN_A_CARD),
    }));
    const shown = fields.flatMap(({ field }) => field);
    const samples = Math.max(SHOWN_SAMPLES, ...shown.map(({ outcomes }) => outcomes.length));
    for (let sample = 0; sample < samples && this.search.nodes < NODES_IN_ALL; sample++) {
      for (const runner of shown) if (runner.outcomes.length === sample) this.sample(runner);
    }
    const options = fields.map(({ card, field }) => {
      // A card that opens no plan runs out of followers before the next draw, whatever the pile holds.
      if (field.length === 0) return { card, chance: 0, exact: true };
      const share = Math.max(...field.map(({ wins, outcomes }) => wins / outcomes.length || 0));
      return { card, chance: calibrated(share), exact: false };
    });
    // The race is the better judge of order, so no card is shown above its winner.
    const chosen = options.find(({ card }) => card === this.choice) as Option;
    const others = options.filter((option) => option !== chosen);
    for (const option of others) option.chance = Math.min(option.chance, chosen.chance);
    return [chosen, ...others.sort((one, other) => other.chance - one.chance)];
  }

  /** The set of best cards. It stops as soon as one card opens every plan still in the race. */
  private run(): number {
    let field = this.runners;
    for (let samples = 1; ; samples++) {
      const common = field.reduce((set, { openers }) => set & openers, this.legal);
      if (common !== 0) return common;
      for (const runner of field) this.sample(runner);
      const leader = field.reduce((best, runner) => (runner.wins > best.wins ? runner : best));
      if (samples === MOST_SAMPLES || this.search.nodes > NODES_TO_CHOOSE) return leader.openers;
      if (samples % ROUND === 0) field = field.filter((runner) => !trails(runner, leader));
    }
  }

  private sample(runner: Runner): void {
    const { search } = this;
    if (runner.outcomes.length === this.orders.length) this.addOrders();
    search.order = this.orders[runner.outcomes.length] as Order;
    search.limit = Math.min(search.nodes + NODES_A_SAMPLE, NODES_IN_ALL);
    for (const card of runner.before) search.hand.remove(card);
    const outcome = search.winsAfter(runner.last, 0) ? 1 : 0;
    for (const card of runner.before) search.hand.add(card);
    runner.outcomes.push(outcome);
    runner.wins += outcome;
  }

  /** Every rotation of one shuffle, which puts each card in each place once and so steadies the estimate. */
  private addOrders(): void {
    const { next, unseen } = this.view;
    const top = next ? [kindOf(next)] : [];
    const shuffle = this.random.shuffled(unseen.map(kindOf));
    for (let cut = 0; cut < Math.max(1, shuffle.length); cut++) {
      this.orders.push(orderOf([...top, ...shuffle.slice(cut), ...shuffle.slice(0, cut)], this.orders.length));
    }
  }
}
