import { HunchboxError } from '../engine/errors.ts';
import { Game } from '../engine/game.ts';
import { atMostOne, checkOptions, type OptionSpecs } from '../engine/options.ts';
import { badId, parseId } from '../engine/puzzle-id.ts';
import { freshSeed, seededRandom } from '../engine/random.ts';
import { badSave, type Progress, parseSave, type SavedGame } from '../engine/save.ts';
import { dailyDate, dailyId } from './daily.ts';
import { type GameName, kindOf, kindTagged, type TypesOf } from './index.ts';

/** A game of the named kind; with no name, of any kind. Check `game.view.game` to tell them apart. */
export type GameOf<Name extends GameName = GameName> = Game<TypesOf<Name>>;

/** Options that every game takes. */
export interface CommonOptions {
  /** The same seed and options give the same puzzle, within one release. */
  seed?: string;
  /** The daily puzzle of a date, as `YYYY-MM-DD`, or today's with `true`. It takes no other option. */
  daily?: string | boolean;
}

export const COMMON_OPTIONS: OptionSpecs<CommonOptions> = {
  seed: { type: 'text', placeholder: 'text', about: 'the same seed gives the same puzzle' },
  daily: { type: 'other', placeholder: '[YYYY-MM-DD]', about: "the daily puzzle: today's, or that of a date" },
};

/** Deals a new game. Throws a `HunchboxError` for a bad option. */
export async function newGame<Name extends GameName>(
  name: Name,
  options: TypesOf<Name>['options'] & CommonOptions = {},
): Promise<GameOf<Name>> {
  const kind = kindOf(name);
  checkOptions({ ...kind.options, ...COMMON_OPTIONS }, options);
  if (options.daily !== undefined && options.daily !== false) {
    atMostOne<string>({ ...options }, Object.keys(options));
    const daily = dailyDate(options.daily);
    const game: Game = replay(await dailyId(name, daily), { moves: [], assisted: false, daily });
    return game as GameOf<Name>;
  }
  const puzzle = await kind.deal(options, seededRandom(options.seed ?? freshSeed()));
  return new Game(kind, puzzle) as GameOf<Name>;
}

/** Starts a puzzle afresh from its ID, or from a link that holds one. Throws a `HunchboxError` for a bad ID. */
export async function openPuzzle(idOrLink: string): Promise<GameOf> {
  return replay(idOrLink);
}

/** Opens what `game.save()` gave, or its JSON text. Throws a `HunchboxError` if it is damaged. */
export async function restore(saved: SavedGame | string): Promise<GameOf> {
  const save = parseSave(saved);
  try {
    return replay(save.puzzle, save);
  } catch (error) {
    throw error instanceof HunchboxError && error.code === 'bad-id' ? badSave('its puzzle cannot be read.') : error;
  }
}

export function replay(id: string, progress?: Progress): GameOf {
  const { tag, fields } = parseId(id);
  const kind = kindTagged(tag);
  if (!kind)
    throw new HunchboxError('newer-format', 'That puzzle is of a game from a newer Hunchbox: update to open it.');
  let puzzle: unknown;
  try {
    puzzle = kind.unpack(fields);
  } catch (error) {
    throw error instanceof HunchboxError ? badId(`That ID holds no playable puzzle. ${error.message}`) : error;
  }
  return new Game(kind, puzzle, progress) as GameOf;
}
