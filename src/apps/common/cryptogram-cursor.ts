import { isLetter } from '../../games/cryptoquote/cipher.ts';

/** The next place, going round in a direction, whose letter is wanted; or `from` if there is none. */
export function nextPlace(
  cipher: string,
  from: number,
  direction: 1 | -1,
  wanted: (letter: string) => boolean = () => true,
): number {
  for (let step = 1; step <= cipher.length; step++) {
    const place = (from + direction * step + cipher.length) % cipher.length;
    if (isLetter(cipher.charAt(place)) && wanted(cipher.charAt(place))) return place;
  }
  return Math.max(from, 0);
}
