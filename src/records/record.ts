import type { Status } from '../engine/contract.ts';
import { type GameName, kindOf } from '../games/index.ts';
import { type GameOf, replay } from '../games/open.ts';

export const RECORD_FORMAT = 1;

export const ORIGINS = ['random', 'daily', 'shared', 'chosen', 'retry'] as const;
/** How the puzzle was come by, which decides whether the game counts. docs/formats.md explains each. */
export type Origin = (typeof ORIGINS)[number];

/** One try at one puzzle, finished or not. */
export interface GameRecord {
  format: number;
  /** Random, and the same from the first move to the last. */
  key: string;
  game: GameName;
  puzzle: string;
  moves: string[];
  assisted: boolean;
  status: Status;
  origin: Origin;
  /** The date whose daily puzzle this is. */
  daily?: string;
  /** The player's calendar dates when it was begun and when it last changed. */
  firstDay: string;
  lastDay: string;
  /** The same two moments, in milliseconds since 1970. */
  started: number;
  updated: number;
  /** Once it is over: the number that the statistics spread, such as misses or attempts. */
  tally?: number;
  skill?: number;
  luck?: number;
}

export function gameOf({ puzzle, moves, assisted, daily }: GameRecord): GameOf {
  return replay(puzzle, { moves, assisted, daily });
}

/** Two copies of one finished game have the same identity. A game finished differently in two places does not. */
export const identityOf = ({ key, moves }: GameRecord) => `${key} ${moves.join(' ')}`;

export function originOf(name: GameName, options: Record<string, unknown>): Origin {
  if (options.daily) return 'daily';
  const chooses = ([option, spec]: [string, { reveals?: boolean }]) => {
    const value = options[option];
    if (!spec.reveals || value === undefined || typeof value === 'boolean') return false;
    // A draw from a list is a choice only if there was nothing else to draw.
    return !Array.isArray(value) || value.length === 1;
  };
  if (Object.entries(kindOf(name).options).some(chooses)) return 'chosen';
  return options.seed === undefined ? 'random' : 'shared';
}

/** A game counts only if the player could not have known its secret. */
export const mayCount = (origin: Origin) => origin !== 'chosen' && origin !== 'retry';
