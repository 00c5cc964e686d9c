import type { Advice } from '../../../engine/coach.ts';
import { percent } from '../../../engine/review.ts';
import { grouped, listed } from '../../../engine/text.ts';
import type { Board } from './fitting.ts';
import { english, type Position } from './position.ts';
import type { Option } from './search.ts';
import { likelyLetters } from './spelling.ts';

/** `an r`, `a t`. */
export const aLetter = (letter: string) => `${'aefhilmnorsx'.includes(letter) ? 'an' : 'a'} ${letter}`;

/** `Only 14 words fit, and 11 of them have an r`. */
export function tally({ words }: Position, { letter, hits }: Option): string {
  if (words.length === 1)
    return `Only one word I know fits, and it ${hits ? 'has' : 'does not have'} ${aLetter(letter)}`;
  const fit = `${words.length < 20 ? 'Only ' : ''}${grouped(words.length)} words I know fit`;
  if (hits === words.length) return `${fit}, and ${hits === 2 ? 'both' : 'all of them'} have ${aLetter(letter)}`;
  const none = words.length === 2 ? 'neither' : 'none';
  return `${fit}, and ${hits ? grouped(hits) : none} of them ${hits > 1 ? 'have' : 'has'} ${aLetter(letter)}`;
}

export function adviseOn(position: Position): Advice {
  const { option, chance, proven } = position.choose();
  const { words, commonest } = position;
  const others = commonest.filter(({ letter }) => letter !== option.letter).slice(0, 2);
  const alternatives = others.map(({ letter }) => ({ move: letter, winChance: position.chanceAfter(letter) }));
  const [rival] = others;
  const sentences = [`${tally(position, option)}.`];
  if (words.length > 1 && words.length <= 4) sentences.push(`They are ${listed(words)}.`);
  if (rival && rival.hits > option.hits) {
    const gain = Math.round((chance - (alternatives[0]?.winChance ?? 0)) * words.length);
    sentences.push(
      `More have ${aLetter(rival.letter)}, but ${option.letter} tells the look-alikes apart better, and so wins ${gain} more of them.`,
    );
  }
  if (chance < 1) sentences.push(`Your chance of winning is ${percent(chance)}.`);
  return { move: option.letter, reason: sentences.join(' '), proven, winChance: chance, alternatives };
}

export async function adviseBySpelling(board: Board): Promise<Advice> {
  const [best = '', ...others] = likelyLetters(board, await english()).map(({ letter }) => letter);
  return {
    move: best,
    reason: `No word I know fits, so I am going by English spelling: ${best} is the likeliest letter for these blanks.`,
    proven: false,
    alternatives: others.slice(0, 2).map((move) => ({ move })),
  };
}
