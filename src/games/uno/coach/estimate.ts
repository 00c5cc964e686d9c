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
/** A plan is dropped when it trails by two standard errors. */
const LEAD_SQUARED = 4;
const NODES_TO_CHOOSE = 4_000_000;
const NODES_TO_SHOW = 3_000_000;
const NODES_A_SAMPLE = 40_000;
/** The lowest estimate. */
export const NO_SAMPLE_WON = 0.002;

interface Runner extends Plan {
  /** At each index, how many of that many sampled orders can be won after this plan. */
  tally: number[];
}

/**
 * The chance of winning, from the share of orders that a player who saw the pile would win. The curve is fitted to the
 * coach's results on plain shuffles. Samples prove nothing, so it never gives 0 or 1.
 */
function calibrated(share: number): number {
  return Math.max(NO_SAMPLE_WON, share * Math.min(0.98, 0.5 + 0.72 * share));
}

const winsOf = ({ tally }: Runner, samples: number) => tally[samples] as number;

/** A sign test on the samples where the two differ. */
function trails(runner: Runner, leader: Runner, samples: number): boolean {
  const leadAt = (sample: number) => winsOf(leader, sample) - winsOf(runner, sample);
  let differing = 0;
  for (let sample = 0; sample < samples; sample++) if (leadAt(sample + 1) !== leadAt(sample)) differing++;
  const lead = leadAt(samples);
  return lead > 0 && lead * lead >= LEAD_SQUARED * differing;
}

const leaderOf = (field: Runner[], samples: number) =>
  field.reduce((best, runner) => (winsOf(runner, samples) > winsOf(best, samples) ? runner : best));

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
  private limit = NODES_TO_CHOOSE;

  constructor(view: UnoView) {
    const hand = new Hand(view.hand, pileOf(view));
    this.view = view;
    this.legal = hand.legalOn(kindOf(view.discard));
    // Seeded by the pile alone, so that the moves between two draws are all weighed on the same samples.
    this.random = seededRandom(pileOf(view).join(''));
    this.search = new KnownOrderSearch(hand);
    this.runners = plansFrom(hand, kindOf(view.discard)).map((plan) => ({ ...plan, tally: [0] }));
    this.choice = cardOf(firstOf(this.bestOpeners()));
  }

  /** Each legal card's chance, best first. */
  options(): Option[] {
    const kinds = kindsIn(this.legal);
    const wanted = Math.max(SHOWN_SAMPLES, this.orders.length);
    const options = kinds.map((kind) => {
      const card = cardOf(kind);
      let field = this.runners.filter(({ openers }) => openers & (1 << kind));
      // A card that opens no plan runs out of followers before the next draw, whatever the pile holds.
      if (field.length === 0) return { card, chance: 0, exact: true };
      this.limit = this.search.nodes + NODES_TO_SHOW / kinds.length;
      let samples = 0;
      do field = this.lap(field, ++samples);
      while (samples < wanted && this.search.nodes < this.limit);
      return { card, chance: calibrated(winsOf(leaderOf(field, samples), samples) / samples), exact: false };
    });
    // The race is the better judge of order, so no card is shown above its winner.
    const chosen = options.find(({ card }) => card === this.choice) as Option;
    const others = options.filter((option) => option !== chosen);
    for (const option of others) option.chance = Math.min(option.chance, chosen.chance);
    return [chosen, ...others.sort((one, other) => other.chance - one.chance)];
  }

  /** The set of best cards. It stops as soon as one card opens every plan still in the race. */
  private bestOpeners(): number {
    let field = this.runners;
    for (let samples = 1; ; samples++) {
      const common = field.reduce((set, { openers }) => set & openers, this.legal);
      if (common !== 0) return common;
      field = this.lap(field, samples);
      if (samples === MOST_SAMPLES || this.search.nodes >= this.limit) return leaderOf(field, samples).openers;
    }
  }

  /** Takes the field to this many samples, one more than before, and gives the plans that stay in the race. */
  private lap(field: Runner[], samples: number): Runner[] {
    if (samples > this.orders.length) this.addOrders();
    this.search.order = this.orders[samples - 1] as Order;
    for (const runner of field) {
      if (runner.tally.length === samples) runner.tally.push(winsOf(runner, samples - 1) + Number(this.wins(runner)));
    }
    if (samples % ROUND !== 0) return field;
    const leader = leaderOf(field, samples);
    return field.filter((runner) => !trails(runner, leader, samples));
  }

  private wins({ before, last }: Plan): boolean {
    const { search } = this;
    search.limit = Math.min(search.nodes + NODES_A_SAMPLE, this.limit);
    for (const card of before) search.hand.remove(card);
    const wins = search.winsAfter(last, 0);
    for (const card of before) search.hand.add(card);
    return wins;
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
