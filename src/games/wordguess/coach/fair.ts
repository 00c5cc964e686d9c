import { MISSES_ALLOWED } from '../letters.ts';
import { Search } from './search.ts';

/** The words of a list that following the advice wins. They must be of the letters a to z alone. */
export function wordsWon(list: readonly string[]): string[] {
  return [...new Set(list.map(({ length }) => length))].flatMap((length) => {
    const words = list.filter((word) => word.length === length);
    const search = new Search(words, []);
    const won = (set: readonly number[], missesLeft: number): number[] => {
      if (missesLeft === 0) return [];
      const option = set.length > missesLeft && search.best(set, missesLeft).option;
      if (!option) return [...set];
      return [...won(option.missed, missesLeft - 1), ...option.groups.flatMap((group) => won(group, missesLeft))];
    };
    return won([...words.keys()], MISSES_ALLOWED).map((word) => words[word] ?? '');
  });
}
