import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played, refusalOf } from '../../../tests/support/games.ts';
import { seededRandom } from '../../engine/random.ts';
import { CARDS, DECK } from './cards.ts';

test('the deck', () => {
  expect(DECK.toSorted().join(' ')).toBe('B1 B2 B2 B3 B4 BD BD BW G1 G2 G3 G3 G4 GD GD GW R1 R1 R2 R3 R4 RD RD RW');
});

test('a Draw that starts the discard pile draws nothing; one that is played draws two', async () => {
  const game = await played('uno', { deal: 'R1,BD,G2,B3,GW,G4,RD,R4,B1,G1' });
  expect(game.view).toMatchObject({ discard: 'RD', next: 'R4', pileSize: 3, unseen: ['B1', 'G1'] });
  expect(game.legalMoves).toEqual(['R1', 'BD', 'GW']);
  expect(game.play('3').reason).toMatch(/G2.*RD/);
  game.play('bd');
  expect(game.view).toMatchObject({ hand: ['R1', 'G2', 'B3', 'GW', 'G4', 'R4', 'B1'], next: 'G1' });
  game.play('GW');
  expect(game.legalMoves).toEqual(['G2', 'G4']);
});

const lastCard = (card, pile) => played('uno', { deal: `R1,R1,R2,R3,R4,${card},R1,${pile}` }, ...'11111');

test.each([
  ['R2', 'R1,B1,B2,B3,B4,G1,G2', 6],
  ['RD', 'R1,B1,B2,B3,B4,G1,G2', 2],
  ['R2', 'R1,B1,B2', 3],
  ['RD', 'R1', 1],
])('%s as the last card, on a pile of %s, draws %i', async (card, pile, drawn) => {
  const game = await lastCard(card, pile);
  game.play('UNO 1');
  expect([game.view.hand.length, game.view.called, game.moves.slice(5)]).toEqual([drawn, false, ['uno', card]]);
});

test('the last card needs the call, and a slip is never a loss', async () => {
  const game = await lastCard('R2', 'B1');
  expect(game.legalMoves).toEqual(['uno']);
  expect(['2', 'unp', '', 'uno 2', 'B4'].map((move) => refusalOf(game, move))).toEqual([
    'not-in-hand',
    'bad-move',
    'bad-move',
    'not-in-hand',
    'not-in-hand',
  ]);
  game.play('1');
  expect([game.status, game.result.forgotUno]).toEqual(['lost', true]);
});

test('an early call is refused and gives no credit', async () => {
  const game = await played('uno', { deal: 'R1,R1,R2,R3,R4,R2,R1' }, ...'111');
  expect([refusalOf(game, 'uno'), refusalOf(game, 'uno 1')]).toEqual(['too-early', 'too-early']);
  for (const move of '111') game.play(move);
  expect(game.status).toBe('lost');
});

test('a hand with no legal card has lost', async () => {
  expect((await played('uno', { deal: 'R1,R1,R2,R3,R4,RD,BW' })).status).toBe('lost');
});

test('no card is lost or doubled', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...CARDS), { minLength: 7, maxLength: 36, size: 'max' }),
      fc.string(),
      async (deal, seed) => {
        const game = await played('uno', { deal: deal.join() });
        const random = seededRandom(seed);
        const discards = [game.view.discard];
        while (game.status === 'playing') {
          const move = random.pick(game.legalMoves);
          expect(game.play(move).ok).toBe(true);
          const { hand, next, unseen, discard } = game.view;
          if (move !== 'uno') discards.push(discard);
          expect([...discards, ...hand, ...(next ? [next] : []), ...unseen].sort()).toEqual(deal.toSorted());
        }
      },
    ),
  ));
