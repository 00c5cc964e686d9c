import { expect, test } from 'vitest';
import { played } from '../../../../tests/support/games.ts';
import { seededRandom } from '../../../engine/random.ts';
import { newGame } from '../../../index.ts';
import { CARDS, type Card, DECK } from '../cards.ts';
import { drawsAfter, playable, rules } from '../rules.ts';
import { advise } from './advise.ts';
import { carelessWins } from './fair.ts';
import { solveDeal } from './known-order.ts';
import { bestCard, optionsIn } from './options.ts';
import { without } from './position.ts';
import { worthKeeping } from './reasons.ts';

const viewOf = (deal: readonly Card[]) => rules.view(rules.start(deal));

/** Expectimax with no memory and no cleverness. The first card of `pile` is face up. */
function plainChance(hand: Card[], card: Card, pile: Card[]): number {
  function draw(held: Card[], due: number, [next, ...unseen]: Card[]): number {
    if (due === 0 || !next) {
      if (held.length === 0) return 1;
      const rest = next ? [next, ...unseen] : [];
      return Math.max(0, ...playable({ hand: held, discard: card }).map((each) => plainChance(held, each, rest)));
    }
    if (unseen.length === 0) return draw([...held, next], 0, []);
    const chances = unseen.map((top) => draw([...held, next], due - 1, [top, ...without(unseen, top)]));
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  }
  return draw(without(hand, card), drawsAfter(card, hand.length - 1), pile);
}

test('exact chances are those of a plain expectimax', () => {
  const random = seededRandom('exact');
  for (let round = 0; round < 60; round++) {
    const deal = random.shuffled(DECK).slice(0, 7 + (round % 5));
    const view = viewOf(deal);
    if (playable(view).length === 0) continue;
    const options = optionsIn(view);
    expect(options.map(({ card }) => card).sort()).toEqual(playable(view).sort());
    for (const { card, chance, exact } of options) {
      expect(exact).toBe(true);
      expect(chance, deal.join()).toBeCloseTo(plainChance(view.hand, card, deal.slice(7)), 9);
    }
    // With at most one card face down, there is nothing to peek at.
    if (view.pileSize <= 2) expect(solveDeal(deal) !== undefined).toBe(options[0].chance === 1);
  }
});

test('the line found for a known order wins by the rules', async () => {
  const random = seededRandom('lines');
  for (let round = 0; round < 30; round++) {
    const deal = random.shuffled(DECK);
    const line = solveDeal(deal);
    if (!line) continue;
    const game = await played('uno', { deal: deal.join() });
    for (const card of line) game.play(game.view.hand.length === 1 ? `uno ${card}` : card);
    expect(game.status).toBe('won');
  }
});

test('an estimate says so, and depends on the order of neither hand nor hidden cards', () => {
  const random = seededRandom('order');
  for (let round = 0; round < 3; round++) {
    const deal = random.shuffled(DECK);
    if (playable(viewOf(deal)).length < 2) continue;
    const advice = advise(viewOf(deal));
    expect(advice.reason).toMatch(advice.proven ? /no longer/ : /estimate/);
    // Another position in between, so that the answer is worked out afresh.
    advise(viewOf(DECK.slice(0, 7).with(6, 'RW')));
    const reordered = [...random.shuffled(deal.slice(0, 6)), ...deal.slice(6, 8), ...random.shuffled(deal.slice(8))];
    expect(advise(viewOf(reordered))).toEqual(advice);
    expect(bestCard(viewOf(deal))).toBe(advice.move);
  }
});

test('the largest deals get legal advice', () => {
  const random = seededRandom('large');
  for (const cards of [CARDS, ['RD', 'BD', 'GD', 'R1', 'B2', 'G3'] as const]) {
    const view = viewOf(Array.from({ length: 36 }, (_, place) => (place === 0 ? 'RW' : random.pick(cards))));
    expect(playable(view)).toContain(advise(view).move);
  }
});

test.each(['1', '2', '3'])('the advice wins new game %s with full skill, and careless play does not', async (seed) => {
  const game = await newGame('uno', { seed });
  while (game.status === 'playing') game.play((await game.advice()).move);
  expect([game.status, (await game.review()).skill]).toEqual(['won', 100]);
  const deal = game.result?.answer.split(',') as Card[];
  const random = seededRandom(seed);
  expect(Array.from({ length: 100 }, () => carelessWins(deal, random)).filter(Boolean).length).toBeLessThan(30);
});

test('anyDeal is a plain shuffle, and excludes deal', async () => {
  const game = await played('uno', { anyDeal: true, seed: '1' });
  game.play('quit');
  expect(game.result.answer.split(',').sort()).toEqual(DECK.toSorted());
  await expect(newGame('uno', { anyDeal: true, deal: DECK.join() })).rejects.toThrow(/together/);
});

const lastJudgement = async (deal: string, ...moves: string[]) =>
  (await (await played('uno', { deal }, ...moves)).review()).moves.at(-1);

test('the advice says why to keep a card, and the review names the card that lost', async () => {
  const deal = 'R1,R2,BW,B3,B4,B4,R3';
  expect(advise(viewOf(['R1', 'R1', 'R2', 'BW', 'B3', 'B3', 'R4'])).reason).toContain(
    'Keep the blue Wild: it is the only way into blue in your hand.',
  );
  expect(await lastJudgement(deal, '3')).toMatchObject({
    grade: 'blunder',
    reason: expect.stringMatching(/^The blue Wild lost the deal/),
    luck: 0,
    standing: 0,
  });
});

test('a forgotten call is a blunder, and a call is forced', async () => {
  const deal = 'R1,R1,R2,R3,R4,R2,R1';
  expect(await lastJudgement(deal, ...'111111')).toMatchObject({ grade: 'blunder', best: 'uno', standing: 0 });
  expect(await lastJudgement(deal, ...'11111', 'uno')).toMatchObject({ grade: 'forced', standing: 1 });
});

test('a deal lost by the draw is put down to luck', async () => {
  const judgement = await lastJudgement('RD,B1,B1,B1,B1,B1,R2,B2,B3,BD', 'RD');
  expect(judgement).toMatchObject({ grade: 'forced', luck: -0.5, standing: 0 });
  expect(judgement.reason).toMatch(/the draw lost the deal/);
});

test('a draw is not blamed for a deal that was lost before it', async () => {
  // Nothing in this deck matches the green 4.
  const judgement = await lastJudgement(`RD,B1,B1,B1,B1,G4,R2,${'B2,'.repeat(9)}B2`, 'RD');
  expect(judgement.reason).toMatch(/Then you drew the blue 2/);
});

test('a card is not the only way into a colour that another could enter now', () => {
  const view = viewOf(['R3', 'B2', 'RW', 'R4', 'RD', 'R4', 'BD']);
  expect(worthKeeping(view, 'RW', 'B2')).toMatch(/^playable on anything/);
  expect(worthKeeping({ ...view, discard: 'B1' }, 'RW', 'B2')).toBe('the only way into red in your hand');
});
