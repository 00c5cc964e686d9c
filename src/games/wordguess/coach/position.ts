import { lazily, readDataJson } from '../../../engine/data-files.ts';
import { builtInWords } from '../words.ts';
import { type Board, triedOn, wordsFitting } from './fitting.ts';
import { EXHAUSTIVE, type Option, Search } from './search.ts';

/** The built-in words, and those too short to be among them. */
export const english = lazily(async () =>
  (await Promise.all([builtInWords(), readDataJson<string[]>('short-words.json')])).flat(),
);

interface Choice {
  option: Option;
  chance: number;
  proven: boolean;
}

/** A board, and the words that fit it. There is at least one. */
export class Position {
  readonly board: Board;
  readonly words: string[];
  readonly #search: Search;
  readonly #all: number[];
  #choice: Choice | undefined;

  static of(board: Board, list: readonly string[]): Position | undefined {
    const words = wordsFitting(list, board.pattern, triedOn(board));
    return words.length > 0 ? new Position(board, words) : undefined;
  }

  private constructor(board: Board, words: string[]) {
    this.board = board;
    this.words = words;
    this.#search = new Search(words, triedOn(board));
    this.#all = [...words.keys()];
  }

  option(letter: string): Option {
    return this.#search.option(this.#all, letter);
  }

  chanceAfter(letter: string): number {
    const { length } = this.words;
    return (length - this.#search.lossesAfter(this.option(letter), this.board.missesLeft)) / length;
  }

  /** The untried letters that some word has, commonest first. */
  get commonest(): Option[] {
    return this.#search.letters.map((letter) => this.option(letter)).sort((one, other) => other.hits - one.hits);
  }

  /** A letter that is sure to be there comes first; otherwise the one that wins the most words. */
  choose(): Choice {
    this.#choice ??= this.#findChoice();
    return this.#choice;
  }

  #findChoice(): Choice {
    const [commonest = this.option('')] = this.commonest;
    const option =
      commonest.hits === this.words.length
        ? commonest
        : (this.#search.best(this.#all, this.board.missesLeft).option ?? commonest);
    const chance = this.chanceAfter(option.letter);
    return {
      option,
      chance,
      proven: chance === 1 || option.hits === this.words.length || this.words.length <= EXHAUSTIVE,
    };
  }
}

let latest: { key: string; position: Position | undefined } | undefined;

/** A board against the built-in words. The last is kept, since a review looks at each board twice. */
export async function builtInPosition(board: Board): Promise<Position | undefined> {
  const words = await english();
  const key = `${board.pattern}/${board.missed}`;
  if (latest?.key !== key) latest = { key, position: Position.of(board, words) };
  return latest.position;
}
