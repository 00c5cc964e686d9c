import { clamp } from '../../../engine/numbers.ts';
import { count } from '../../../engine/text.ts';
import { type Card, COLOURS, colourOf } from '../../../games/uno/cards.ts';
import { playable, type Uno, type UnoView } from '../../../games/uno/rules.ts';
import { CARD_WIDTH, cardRows } from '../../common/card-art.ts';
import { wrap } from '../../common/wrap.ts';
import { isCharacter, stepRight } from '../keys.ts';
import { centredBlock, padded, paint, sideBySide } from '../style.ts';
import type { GameScreen } from './screen.ts';

const INKS = { R: 'red', B: 'blue', G: 'green' } as const;
/** The key of each place in the hand. It stops short of u, which calls UNO. */
const PLACE_KEYS = '123456789abcdefghijklmnopqrst';
const NO_CARD = ['╭╌╌╌╌╌╮', '╎     ╎', '╎empty╎', '╎     ╎', '╰╌╌╌╌╌╯'].map((row) => paint(row, 'dim'));

const drawn = (card: Card) => cardRows(card).map((row) => paint(row, INKS[colourOf(card)]));

function unseenRows({ unseen }: UnoView): string[] {
  return COLOURS.map((colour) => {
    const cards = unseen.filter((card) => colourOf(card) === colour);
    const shown = cards.length > 12 ? `${colour}: ${cards.map((card) => card.charAt(1)).join('')}` : cards.join(' ');
    return paint(padded(shown || '·', 26), INKS[colour]);
  });
}

function table(view: UnoView): string[] {
  const piles = [
    ['Discard', ...drawn(view.discard)],
    [`Draw pile: ${view.pileSize}`.padEnd(13), ...(view.next ? drawn(view.next) : NO_CARD)],
    [`Unseen: ${count(view.unseen.length, 'card')}`, '', ...unseenRows(view)],
  ];
  return sideBySide(piles, '     ');
}

/** Legal cards stand up out of the hand, with heavy borders. A long hand is fanned, each card over the last. */
function hand(view: UnoView, width: number, chosen?: number): string[] {
  const legal = playable(view);
  const last = view.hand.length - 1;
  const step = clamp(Math.floor((width - CARD_WIDTH) / Math.max(1, last)), 3, CARD_WIDTH + 1);
  const cards = view.hand.map((card, place) => {
    const isLegal = legal.includes(card);
    const shown = place === last ? CARD_WIDTH : step;
    const rows = cardRows(card, isLegal ? 'heavy' : 'light').map((row, at) => {
      // Half a word would only be noise; the corner names the card.
      const visible = shown < CARD_WIDTH - 1 && (at === 2 || at === 3) ? row.charAt(0) : row.slice(0, shown);
      return paint(visible.padEnd(shown), INKS[colourOf(card)], isLegal && 'bold');
    });
    if (chosen === undefined) return rows;
    const key = PLACE_KEYS.charAt(place);
    const label = place === chosen ? paint(`[${key}]`, 'inverse') : paint(` ${key} `, isLegal ? 'bold' : 'dim');
    return [...(isLegal ? [...rows, ''] : ['', ...rows]), (step >= CARD_WIDTH ? '  ' : '') + label];
  });
  return centredBlock(sideBySide(cards, ''), width);
}

/** Until the player moves it, the cursor rests on the first legal card. */
function placeOf(cursor: number | undefined, view: UnoView): number {
  return clamp(cursor ?? view.hand.findIndex((card) => playable(view).includes(card)), 0, view.hand.length - 1);
}

export const uno: GameScreen<Uno, number | undefined> = {
  ink: 'orange',
  emblem: `${paint('[R3]', 'red')}${paint('[G3]', 'green')}${paint('[BW]', 'blue')}`,
  keys: [
    ['1-9', 'Play a card'],
    ['←→ Enter', 'Choose and play'],
    ['u', 'Call UNO'],
  ],
  typing:
    'Press the key under a card to play it: the raised ones are legal. With one card left, press u first to call UNO.',
  start: () => undefined,

  press(key, cursor, view, play) {
    const held = view.hand.length;
    const chosen = placeOf(cursor, view);
    if (key.name !== 'enter' && !isCharacter(key)) return (chosen + stepRight(key) + held) % held || 0;
    const place = key.name === 'enter' ? chosen : PLACE_KEYS.indexOf(key.name);
    if (key.name === 'u') play.move('uno');
    else if (!view.hand[place]) play.tell(`No card has the key ${key.name}: you hold ${count(held, 'card')}.`, true);
    else if (play.move(`${place + 1}`)) return undefined;
    return cursor;
  },

  draw(view, cursor, { width, height }, over) {
    const call = view.called ? paint('UNO!', 'orange', 'bold') : '';
    return [
      ...centredBlock(table(view), width),
      ...(height > 14 ? [''] : []),
      ...(height > 13 ? centredBlock([`Your hand: ${count(view.hand.length, 'card')} ${call}`], width) : []),
      ...hand(view, width, over ? undefined : placeOf(cursor, view)),
    ];
  },

  answer({ answer }, view, width) {
    const held = view.hand.length > 0 ? [['Your hand', ...hand(view, width - 14).map((row) => row.trimStart())]] : [];
    const deck = wrap(`The deck was ${answer.replaceAll(',', ' ')}`, width - 20).map((row) => paint(row, 'dim'));
    return [
      ...centredBlock(sideBySide([['Discard', ...drawn(view.discard)], ...held], '     '), width),
      ...centredBlock(deck, width),
    ];
  },
};
