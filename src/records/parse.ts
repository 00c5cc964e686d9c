import * as z from 'zod/mini';
import { isDate } from '../engine/dates.ts';
import { HunchboxError } from '../engine/errors.ts';
import { parseId } from '../engine/puzzle-id.ts';
import { GAME_NAMES, kindOf, kindTagged } from '../games/index.ts';
import { type GameRecord, gameOf, ORIGINS, RECORD_FORMAT } from './record.ts';

const date = z.string().check(z.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/));
const whole = (most: number) => z.int().check(z.minimum(0), z.maximum(most));

const schema = z.object({
  format: z.literal(RECORD_FORMAT),
  // It becomes a file's name.
  key: z.string().check(z.regex(/^[a-z0-9]{1,40}$/)),
  game: z.enum(GAME_NAMES),
  puzzle: z.string(),
  moves: z.array(z.string()),
  assisted: z.boolean(),
  status: z.enum(['playing', 'won', 'lost', 'quit']),
  origin: z.enum(ORIGINS),
  daily: z.optional(date),
  firstDay: date,
  lastDay: date,
  started: whole(8e15),
  updated: whole(8e15),
  tally: z.optional(whole(1e6)),
  skill: z.optional(whole(100)),
  luck: z.optional(whole(100)),
});

export type Parsed = { record: GameRecord } | { newer: true } | { fault: string };

export function isNewer(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    'format' in value &&
    typeof value.format === 'number' &&
    value.format > RECORD_FORMAT
  );
}

/** A later release may add a game within this format. Its sound puzzle ID tells such a record from a damaged one. */
function isOfLaterGame(value: unknown): boolean {
  const { puzzle }: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
  try {
    return !kindTagged(parseId(puzzle).tag);
  } catch {
    return false;
  }
}

/** Checks a record's shape, which is quick. */
export function checkShape(value: unknown): Parsed {
  if (isNewer(value)) return { newer: true };
  const { data, error } = schema.safeParse(value);
  if (data) return { record: data };
  if (isOfLaterGame(value)) return { newer: true };
  const field = error.issues[0]?.path[0];
  return { fault: field === undefined ? 'it is not a game' : `its "${String(field)}" is missing or wrong` };
}

/** Checks the shape, and that the moves really lead to what the record says. */
export function checkFully(value: unknown): Parsed {
  const parsed = checkShape(value);
  if (!('record' in parsed)) return parsed;
  const { game: name, status, tally, firstDay, lastDay, daily = firstDay } = parsed.record;
  if (![firstDay, lastDay, daily].every(isDate)) return { fault: 'it has a date that does not exist' };
  try {
    const game = gameOf(parsed.record);
    const agrees =
      game.name === name &&
      game.status === status &&
      tally === (game.result && kindOf(name).wording.tally.of(game.result));
    return agrees ? parsed : { fault: 'its moves do not lead to its result' };
  } catch (error) {
    if (!(error instanceof HunchboxError)) throw error;
    return error.code === 'newer-format' ? { newer: true } : { fault: 'its puzzle or moves cannot be played' };
  }
}
