import type { Difficulty } from '../../engine/options.ts';
import { type Card, COLOUR_NAMES, colourOf, parseDeal, valueName } from '../../games/uno/cards.ts';
import { pencilDeal } from '../../games/uno/coach/pencil.ts';
import { rules } from '../../games/uno/rules.ts';
import { abreast, type Block, moved, stacked } from '../drawing.ts';
import type { Room, SheetKind } from '../sheet.ts';

interface Puzzle {
  /** As the game's `deal` option takes it. */
  deal: string;
  /** The cards in the order that wins. */
  answer: string;
}

const DEAL_SIZES = { easy: 9, medium: 11, hard: 13 };
const [CARD_WIDTH, CARD_HEIGHT, STEP] = [32, 48, 35];

/** In black and white, a colour is its name and a badge of its own: solid, round or square. */
function drawCard(card: Card, { type }: Room): Block {
  const colour = colourOf(card);
  const badge = { size: 10, bold: true, solid: colour === 'R', radius: colour === 'B' ? 12 : 2 };
  return {
    height: CARD_HEIGHT,
    marks: [
      { x: 0, y: 0, width: CARD_WIDTH, height: CARD_HEIGHT, radius: 4, line: 1 },
      ...type.box(card, 3.5, 4, CARD_WIDTH - 7, 22, badge),
      ...type.text(COLOUR_NAMES[colour], CARD_WIDTH / 2, 35, { size: 7.5 }, 0.5),
      ...type.text(valueName(card), CARD_WIDTH / 2, 44, { size: 7.5 }, 0.5),
    ],
  };
}

export const sheet: SheetKind<{ level?: Difficulty }, Puzzle> = {
  async make({ level = 'medium' }, { count = 4, random, made }) {
    const puzzles: Puzzle[] = [];
    while (puzzles.length < count) {
      const { deal, order } = pencilDeal(DEAL_SIZES[level], random);
      puzzles.push({ deal: deal.join(','), answer: order.join(' ') });
      made(count);
    }
    const instructions = [
      'Play every card, one at a time, from your hand onto the discard. A card must match the last one in colour or value, or be a Wild (W); a Wild keeps its own colour. A Draw (D) takes the next two cards of the draw pile into your hand. If your hand is empty after a play and its drawing, take up to six. Only one order works: write it in the boxes.',
      'Example: on G3 you may play G1 (same colour), R3 (same value) or BW (a Wild), but not B2.',
    ];
    return { instructions, puzzles };
  },

  across: () => 1,

  draw({ deal }, room) {
    const { type } = room;
    const { discard, hand, pile } = rules.start(parseDeal(deal));
    const group = (label: string, cards: readonly Card[]) =>
      stacked(
        type.paragraph(label, 200, { size: 8.5 }),
        1,
        abreast(
          cards.map((card) => drawCard(card, room)),
          STEP,
        ),
      );
    const table = group('Discard', [discard]);
    table.marks.push(
      ...moved(group('Your hand', hand).marks, STEP + 10, 0),
      ...moved(group('Draw pile, top first', pile).marks, STEP * 7 + 20, 0),
    );
    const boxes = [...hand, ...pile].map((_, turn) => ({
      height: 28,
      marks: [{ x: 0, y: 0, width: CARD_WIDTH, height: 28 }, ...type.text(`${turn + 1}`, 2, 7, { size: 6 })],
    }));
    return stacked(table, 6, type.paragraph('Order of play', 200, { size: 8.5 }), 1, abreast(boxes, STEP));
  },
};
