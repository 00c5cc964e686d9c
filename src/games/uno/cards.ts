import { badOption } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';

export const COLOURS = ['R', 'B', 'G'] as const;
const VALUES = ['1', '2', '3', '4', 'D', 'W'] as const;
export type Colour = (typeof COLOURS)[number];
export type Value = (typeof VALUES)[number];
/** A colour (R, B, G) and a value (1 to 4, D for Draw, W for Wild). */
export type Card = `${Colour}${Value}`;

export const HAND_SIZE = 6;
export const DRAW_SIZE = 2;
const SMALLEST_DEAL = HAND_SIZE + 1;
const LARGEST_DEAL = 36;

/** Each different card once. */
export const CARDS: readonly Card[] = COLOURS.flatMap((colour) => VALUES.map((value): Card => `${colour}${value}`));
export const DECK: readonly Card[] = [...CARDS, 'RD', 'BD', 'GD', 'R1', 'B2', 'G3'];

export const colourOf = (card: Card) => card.charAt(0) as Colour;
export const valueOfCard = (card: Card) => card.charAt(1) as Value;

export function canFollow(card: Card, discard: Card): boolean {
  return (
    valueOfCard(card) === 'W' || colourOf(card) === colourOf(discard) || valueOfCard(card) === valueOfCard(discard)
  );
}

export const COLOUR_NAMES: Record<Colour, string> = { R: 'red', B: 'blue', G: 'green' };

/** `3`, `Draw` or `Wild`. */
export function valueName(card: Card): string {
  const value = valueOfCard(card);
  return value === 'D' ? 'Draw' : value === 'W' ? 'Wild' : value;
}

/** `green 3`, `red Draw`. */
export function cardName(card: Card): string {
  return `${COLOUR_NAMES[colourOf(card)]} ${valueName(card)}`;
}

export function parseCard(written: string): Card | undefined {
  return CARDS.find((card) => card === written.toUpperCase());
}

/** A deck written top card first, with commas or spaces between the cards. */
export function parseDeal(written: string): Card[] {
  const names = written.split(/[\s,]+/).filter(Boolean);
  const deal = names.map((name) => {
    const card = parseCard(name);
    if (!card) throw badOption(`${quoted(name)} is not a card. Write a colour (R, B, G) and a value (1 to 4, D, W).`);
    return card;
  });
  if (deal.length < SMALLEST_DEAL || deal.length > LARGEST_DEAL) {
    throw badOption(`A deal has ${SMALLEST_DEAL} to ${LARGEST_DEAL} cards, not ${deal.length}.`);
  }
  return deal;
}
