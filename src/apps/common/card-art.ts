import { type Card, COLOUR_NAMES, colourOf, valueName } from '../../games/uno/cards.ts';

export const CARD_WIDTH = 7;

/** A card drawn in characters, as rows of equal width. Its colour is written out, for those who cannot see it. */
export function cardRows(card: Card, border: 'light' | 'heavy' = 'light'): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = border === 'light' ? '╭╮╰╯─│' : '┏┓┗┛━┃';
  const inner = CARD_WIDTH - 2;
  const centred = (text: string) => text.padStart(Math.floor((inner + text.length) / 2)).padEnd(inner);
  const edge = ''.padEnd(inner, across);
  const face = [card.padEnd(inner), centred(valueName(card)), centred(COLOUR_NAMES[colourOf(card)])];
  return [
    `${topLeft}${edge}${topRight}`,
    ...face.map((row) => `${down}${row}${down}`),
    `${bottomLeft}${edge}${bottomRight}`,
  ];
}

export const CARD_COLOURS = { R: 'red', B: 'blueBright', G: 'green' } as const;
