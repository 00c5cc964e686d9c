import type { Random } from '../../../engine/random.ts';
import { alphabetFor, cellsOf, folded, lettersOf } from '../letters.ts';

/** A word with some letters shown, and some letters that it does not have. */
export interface PencilWord {
  pattern: string;
  missed: string;
}

const FEWEST_MISSED = 3;
const MOST_MISSED = 6;
const TRIES = 12;

/** Letters that between them rule out every rival, chosen greedily; undefined if that takes too many. */
function missesAgainst(rivals: string[][], spare: string[]): string[] | undefined {
  const missed: string[] = [];
  for (let left = rivals; left.length > 0; ) {
    const kills = spare.map((letter) => left.filter((rival) => rival.includes(letter)).length);
    const letter = spare[kills.indexOf(Math.max(...kills))];
    if (!letter || Math.max(...kills) === 0 || missed.push(letter) > MOST_MISSED) return undefined;
    left = left.filter((rival) => !rival.includes(letter));
  }
  return [...missed, ...spare.filter((letter) => !missed.includes(letter))].slice(
    0,
    Math.max(FEWEST_MISSED, missed.length),
  );
}

/**
 * Makes puzzles that one word of the list fits, even for a solver who thinks that a shown letter may also be hidden.
 * It gives undefined for a word that cannot be told from another, such as one that differs only by an accent.
 */
export function pencilWordsFrom(list: readonly string[]): (word: string, random: Random) => PencilWord | undefined {
  const spellings = list.map((word) => ({ word, cells: folded(word) }));
  return (word, random) => {
    const cells = folded(word);
    const letters = lettersOf(word);
    const sameLength = spellings
      .filter((other) => other.cells.length === cells.length && other.word !== word)
      .map((other) => other.cells);
    const spare = random.shuffled([...alphabetFor(word)].filter((letter) => !letters.includes(letter)));
    const half = cells.filter((cell) => letters.includes(cell)).length / 2;
    const offBy = (hidden: string[]) => Math.abs(cells.filter((cell) => hidden.includes(cell)).length - half);
    const choices = letters.flatMap((_, fewer) =>
      Array.from({ length: TRIES }, () => random.shuffled(letters).slice(fewer)),
    );

    for (const hidden of choices.sort((one, other) => offBy(one) - offBy(other))) {
      const rivals = sameLength.filter((rival) =>
        cells.every((cell, place) => hidden.includes(cell) || rival[place] === cell),
      );
      const missed = missesAgainst(rivals, spare);
      const pattern = cellsOf(word).map((cell, place) => (hidden.includes(cells[place] ?? '') ? '_' : cell));
      if (missed) return { pattern: pattern.join(''), missed: missed.sort().join('') };
    }
    return undefined;
  };
}
