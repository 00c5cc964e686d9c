import { seededRandom } from '../src/engine/random.ts';
import { type Card, DECK } from '../src/games/uno/cards.ts';
import { carelessWins, fairDeal } from '../src/games/uno/coach/fair.ts';
import { solveDeal } from '../src/games/uno/coach/known-order.ts';
import { newGame } from '../src/index.ts';
import { largest, median, report, reportMemory, timed } from './report.ts';

const BANDS = 5;
const CARELESS_GAMES = 100;
const REVIEWS = 100;

const open = (deal: readonly Card[]) => newGame('uno', { deal: deal.join() });

/** Follows the advice to the end, and notes each estimate and each advice's time. */
async function followAdvice(deal: readonly Card[], times: number[]) {
  const game = await open(deal);
  const estimates: number[] = [];
  while (game.status === 'playing') {
    const [{ move, proven, winChance = 0 }, time] = await timed(() => game.advice());
    times.push(time);
    if (!proven) estimates.push(winChance);
    if (!game.play(move).ok) throw new Error(`The advice ${move} was refused in ${deal.join()}.`);
  }
  return { won: game.status === 'won', estimates };
}

async function plainShuffles(deals: number): Promise<void> {
  const random = seededRandom('plain shuffles');
  const times: number[] = [];
  const calls: { chance: number; won: boolean }[] = [];
  let winnable = 0;
  let wins = 0;
  for (let dealt = 0; dealt < deals; dealt++) {
    const deal = random.shuffled(DECK);
    const { won, estimates } = await followAdvice(deal, times);
    if (solveDeal(deal)) winnable++;
    if (won) wins++;
    calls.push(...estimates.map((chance) => ({ chance, won })));
  }
  report(`plain shuffles that can be won, of ${deals}`, (100 * winnable) / deals, '%');
  report(`won by the coach, of those ${winnable}`, (100 * wins) / winnable, '%', { atLeast: 95 });
  for (let band = 0; band < BANDS; band++) {
    const inBand = calls.filter(({ chance }) => Math.floor(chance * BANDS) === band);
    if (inBand.length === 0) continue;
    const called = (100 * inBand.reduce((sum, { chance }) => sum + chance, 0)) / inBand.length;
    const won = (100 * inBand.filter((call) => call.won).length) / inBand.length;
    report(`won, of ${inBand.length} positions estimated at ${called.toFixed(1)}% on average`, won, '%');
  }
  report(`advice: median of ${times.length}`, median(times), 'ms', { atMost: 100 });
  report('advice: slowest', largest(times), 'ms', { atMost: 1000 });
}

async function fairDeals(deals: number): Promise<void> {
  const times: number[] = [];
  const reviewTimes: number[] = [];
  let wins = 0;
  let flukes = 0;
  for (let dealt = 0; dealt < deals; dealt++) {
    const random = seededRandom(`fair deal ${dealt}`);
    const [deal, time] = await timed(() => fairDeal(random));
    times.push(time);
    if ((await followAdvice(deal, [])).won) wins++;
    for (let game = 0; game < CARELESS_GAMES; game++) if (carelessWins(deal, random)) flukes++;
    if (dealt >= REVIEWS) continue;
    const game = await open(deal);
    while (game.status === 'playing') {
      game.play(random.below(4) === 0 ? random.pick(game.legalMoves ?? []) : (await game.advice()).move);
    }
    reviewTimes.push((await timed(() => game.review()))[1]);
  }
  report(`making a fair deal: median of ${deals}`, median(times), 'ms', { atMost: 500 });
  report('making a fair deal: slowest', largest(times), 'ms');
  report(`fair deals won by following the advice, of ${deals}`, wins, 'deals', { atLeast: deals });
  report('fair deals won by careless play', (100 * flukes) / (deals * CARELESS_GAMES), '%', { atMost: 50 });
  report(`review: slowest of ${reviewTimes.length}`, largest(reviewTimes), 'ms', { atMost: 2000 });
}

/** `--deals N` plays N plain shuffles, and half as many fair deals. */
export async function run({ deals = '2000' }: { deals?: string }): Promise<void> {
  if (!/^[1-9]\d*$/.test(deals)) throw new Error(`--deals takes a whole number from 1 up, not "${deals}".`);
  await plainShuffles(Number(deals));
  await fairDeals(Math.ceil(Number(deals) / 2));
  reportMemory(300);
}
