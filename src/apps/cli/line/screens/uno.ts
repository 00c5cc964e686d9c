import { count } from '../../../../engine/text.ts';
import { type Card, colourOf } from '../../../../games/uno/cards.ts';
import type { Uno, UnoView } from '../../../../games/uno/rules.ts';
import { CARD_COLOURS, CARD_WIDTH, cardRows } from '../../../common/card-art.ts';
import { paint, screenWidth } from '../../output.ts';
import type { LineScreen } from '../screen.ts';

function sideBySide(cards: Card[], gap: string): string[] {
  const drawn = cards.map((card) => cardRows(card).map((row) => paint(CARD_COLOURS[colourOf(card)], row)));
  return (drawn[0] ?? []).map((_, row) => drawn.map((rows) => rows[row]).join(gap));
}

function board({ hand, discard, next, pileSize }: UnoView): string {
  const lines = [
    `Discard    Draw pile: ${next ? count(pileSize, 'card') : 'empty'}`,
    ...sideBySide(next ? [discard, next] : [discard], '    '),
    'Your hand',
  ];
  const perRow = Math.floor(screenWidth() / (CARD_WIDTH + 1));
  for (let first = 0; first < hand.length; first += perRow) {
    const cards = hand.slice(first, first + perRow);
    const numbers = cards.map((_, place) => `   ${first + place + 1}`.padEnd(CARD_WIDTH + 1));
    lines.push(...sideBySide(cards, ' '), numbers.join('').trimEnd());
  }
  return lines.join('\n');
}

export const uno: LineScreen<Uno> = {
  examples: ['uno', 'uno --deal R1,R2,R3,R4,RW,RD,R1'],
  typing: 'Type a card\'s number, or its name, such as G3. With one card left, type UNO first, or "uno 1" to do both.',
  board,
  prompt: () => 'Your card: ',
  ending: ({ view, status }, verdict) => `${status === 'lost' ? `${board(view)}\n` : ''}${paint('bold', verdict)}`,
};
