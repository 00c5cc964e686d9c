import type { GameKind } from '../engine/contract.ts';
import { checkOption, type OptionSpec } from '../engine/options.ts';
import { codebreaker } from './codebreaker/index.ts';
import { cryptoquote } from './cryptoquote/index.ts';
import { uno } from './uno/index.ts';
import { wordguess } from './wordguess/index.ts';

/** The one list of games, in the order that the apps show them. */
const games = { wordguess, cryptoquote, uno, codebreaker };

/** The name of a game, as commands and the library spell it. */
export type GameName = keyof typeof games;
export type TypesOf<Name extends GameName> = (typeof games)[Name] extends GameKind<infer T> ? T : never;

export const GAME_NAMES = Object.keys(games) as GameName[];

export const DAILY_GAMES = GAME_NAMES.filter((name) => games[name].hasDaily);

/** Throws for a name that is no game's, since callers in plain JavaScript can pass anything. */
export function kindOf(name: string): GameKind & { name: GameName; options: Record<string, OptionSpec> } {
  checkOption('game', { type: 'choice', choices: GAME_NAMES }, name);
  return games[name as GameName];
}

/** The game that a letter in a puzzle ID stands for, if this release has it. */
export const kindTagged = (tag: string) => GAME_NAMES.map(kindOf).find((kind) => kind.tag === tag);
