import { isDate } from './dates.ts';
import { HunchboxError } from './errors.ts';
import { parseJson } from './json.ts';

export const SAVE_FORMAT = 1;

/** A game as plain JSON. `restore` opens it in this and every later release. */
export interface SavedGame {
  format: number;
  /** The puzzle's ID. */
  puzzle: string;
  moves: string[];
  assisted: boolean;
  /** The date whose daily puzzle this is. */
  daily?: string;
}

/** What a save holds besides its puzzle. */
export type Progress = Pick<SavedGame, 'moves' | 'assisted' | 'daily'>;

export function badSave(cause: string): HunchboxError {
  return new HunchboxError('bad-save', `That saved game is damaged: ${cause}`);
}

/** Checks the shape of a save, given as an object or as its JSON text. */
export function parseSave(saved: unknown): SavedGame {
  const fields = typeof saved === 'string' ? parseJson(saved) : saved;
  if (typeof saved === 'string' && fields === undefined) throw badSave('it is not JSON.');
  if (typeof fields !== 'object' || fields === null) throw badSave('it is not an object.');
  const { format, puzzle, moves, assisted, daily }: Record<string, unknown> = { ...fields };
  if (typeof format === 'number' && format > SAVE_FORMAT) {
    throw new HunchboxError('newer-format', 'That game was saved by a newer Hunchbox: update to open it.');
  }
  if (format !== SAVE_FORMAT) throw badSave('it has no format version.');
  if (typeof puzzle !== 'string') throw badSave('it has no puzzle.');
  if (!Array.isArray(moves) || !moves.every((move) => typeof move === 'string')) {
    throw badSave('its moves are not a list of strings.');
  }
  if (typeof assisted !== 'boolean') throw badSave('it does not say whether it was assisted.');
  if (daily !== undefined && !isDate(daily)) throw badSave('its daily date is not a date.');
  return { format, puzzle, moves, assisted, daily };
}
