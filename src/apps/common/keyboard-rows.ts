import { ALPHABET } from '../../engine/text.ts';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** The keys of an alphabet: a to z as on a keyboard, and then any other letters in rows of `across`. */
export function keyboardRows(alphabet: string, across: number): string[] {
  const others = alphabet.replace(ALPHABET, '').match(new RegExp(`.{1,${across}}`, 'gu')) ?? [];
  return [...(alphabet.includes(ALPHABET) ? QWERTY : []), ...others];
}
