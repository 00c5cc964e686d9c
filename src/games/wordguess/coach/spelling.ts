import { ALPHABET } from '../../../engine/text.ts';
import { cellsOf, letterOf } from '../letters.ts';
import { type Board, triedOn, wordsFitting } from './fitting.ts';

// The fallback for a word that the list lacks.

/** How often each run of one to three letters occurs in the words, with a space for a word's edge. */
function countRuns(words: readonly string[]): Map<string, number> {
  const runs = new Map<string, number>();
  for (const word of words) {
    const padded = ` ${word} `;
    for (let start = 0; start < padded.length; start++) {
      for (let end = start + 1; end <= Math.min(start + 3, padded.length); end++) {
        const run = padded.slice(start, end);
        runs.set(run, (runs.get(run) ?? 0) + 1);
      }
    }
  }
  return runs;
}

const runsOf = new WeakMap<readonly string[], Map<string, number>>();

/** For one blank, the chance of each open letter, from the runs that it would make with its known neighbours. */
function chancesAt(padded: string, place: number, open: string[], runs: Map<string, number>): number[] {
  const chances = open.map(() => 0);
  let weights = 0;
  for (const [before, after] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [2, 0],
    [1, 1],
    [0, 2],
  ] as const) {
    const [left, right] = [
      padded.slice(Math.max(0, place - before), place),
      padded.slice(place + 1, place + 1 + after),
    ];
    const counts = open.map((letter) => runs.get(left + letter + right) ?? 0);
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total === 0) continue;
    const weight = 1 + 4 * (before + after) * (before + after);
    weights += weight;
    for (const [index, count] of counts.entries()) chances[index] = (chances[index] ?? 0) + (weight * count) / total;
  }
  return chances.map((chance) => chance / (weights || 1));
}

/** Each untried letter with a rough chance that the word has it, likeliest first. */
export function likelyLetters(board: Board, english: readonly string[]): { letter: string; chance: number }[] {
  const runs = runsOf.get(english) ?? countRuns(english);
  runsOf.set(english, runs);
  const tried = triedOn(board);
  const open = [...new Set(board.alphabet + ALPHABET)].filter((letter) => !tried.includes(letter));
  const absent = open.map(() => 1);
  const note = (chances: number[]) => {
    for (const [index, chance] of chances.entries()) absent[index] = (absent[index] ?? 1) * (1 - chance);
  };
  const plain = cellsOf(board.pattern).map((cell) => (cell === '_' ? cell : (letterOf(cell) ?? ' ')));
  for (const part of plain
    .join('')
    .split(' ')
    .filter((each) => each.includes('_'))) {
    // Each word of a phrase may be in the list, though the phrase is not.
    const fits = wordsFitting(english, part, tried);
    if (fits.length > 0)
      note(open.map((letter) => (0.9 * fits.filter((word) => word.includes(letter)).length) / fits.length));
    else for (const blank of part.matchAll(/_/g)) note(chancesAt(` ${part} `, blank.index + 1, open, runs));
  }
  const inPlay = open
    .map((letter, index) => ({ letter, chance: 1 - (absent[index] ?? 1) }))
    .filter(({ letter }) => board.alphabet.includes(letter));
  return inPlay.length > 0
    ? inPlay.sort((one, other) => other.chance - one.chance)
    : open.map((letter) => ({ letter, chance: 0 }));
}
