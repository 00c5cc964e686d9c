import { addDays } from '../engine/dates.ts';
import { GAME_NAMES, type GameName, kindOf } from '../games/index.ts';
import type { History } from './load.ts';
import { type GameRecord, mayCount } from './record.ts';

export interface GameStats {
  /** Assisted games included. */
  played: number;
  won: number;
  /** Days in a row, up to today or yesterday, whose daily puzzle was won on its day. */
  streak: number;
  bestStreak: number;
  /** Those of `played` and `won` that had advice or undo. They are not in `spread` or `skill`. */
  assisted: { played: number; won: number };
  /** How many games ended with each tally: misses, wrong guesses, cards left or attempts. */
  spread: { label: string; games: number }[];
  /** The latest games' skill scores, oldest first. */
  skill: { day: string; skill: number }[];
}

export interface Stats {
  games: Record<GameName, GameStats>;
}

const SKILL_GAMES = 30;

/** The finished games that count: first tries at puzzles whose secret the player did not choose. */
function countingGames({ finished, unfinished }: History): GameRecord[] {
  const seen = new Set<string>();
  const lastOpened = new Map<string, string>();
  const byStart = [...finished, ...unfinished].sort(
    (one, other) => one.started - other.started || one.updated - other.updated,
  );
  return byStart.filter(({ key, game, puzzle, origin, daily = '', firstDay, status }) => {
    // Two random deals can be the same code by chance, and so can a daily and an old one: those are not second tries.
    const isRepeat =
      seen.has(key) ||
      (origin === 'shared' && seen.has(puzzle)) ||
      (origin === 'daily' && (seen.has(game + daily) || (lastOpened.get(puzzle) ?? '') >= daily));
    seen
      .add(key)
      .add(puzzle)
      .add(game + daily);
    if (origin === 'shared') lastOpened.set(puzzle, firstDay);
    return !isRepeat && status !== 'playing' && mayCount(origin);
  });
}

/** Begun on its day, and won by the end of the next, so that a game may run past midnight. */
function keepsStreak({ status, daily, firstDay, lastDay }: GameRecord): boolean {
  return status === 'won' && daily === firstDay && (lastDay === firstDay || lastDay <= addDays(firstDay, 1));
}

function streaksOf(games: GameRecord[], today: string): Pick<GameStats, 'streak' | 'bestStreak'> {
  const lengths = new Map<string, number>();
  for (const day of games
    .filter(keepsStreak)
    .map(({ firstDay }) => firstDay)
    .sort()) {
    lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  }
  // Tomorrow too, for a player who has since flown west.
  const streak = [1, 0, -1].map((days) => lengths.get(addDays(today, days))).find(Boolean) ?? 0;
  return { streak, bestStreak: [...lengths.values()].reduce((best, length) => Math.max(best, length), 0) };
}

function spreadOf(name: GameName, games: GameRecord[]): GameStats['spread'] {
  const { bands, ofLosses } = kindOf(name).wording.tally;
  const tallies = games
    .filter(({ status }) => status === 'won' || (ofLosses && status === 'lost'))
    .map(({ tally = 0 }) => tally);
  return bands.map((least, band) => {
    const most = (bands[band + 1] ?? Infinity) - 1;
    const label = most === least ? `${least}` : most === Infinity ? `${least}+` : `${least}-${most}`;
    return { label, games: tallies.filter((tally) => tally >= least && tally <= most).length };
  });
}

const totals = (games: GameRecord[]) => ({
  played: games.length,
  won: games.filter(({ status }) => status === 'won').length,
});

/** Everything is derived from the log, so nothing can be counted twice or drift. */
export function statsOf(history: History, today: string): Stats {
  const counting = countingGames(history);
  const entries = GAME_NAMES.map((name): [GameName, GameStats] => {
    const games = counting.filter(({ game }) => game === name);
    const own = games.filter(({ assisted }) => !assisted);
    const skill = own
      .flatMap(({ lastDay, skill }) => (skill === undefined ? [] : { day: lastDay, skill }))
      .slice(-SKILL_GAMES);
    const assisted = totals(games.filter((game) => game.assisted));
    return [name, { ...totals(games), ...streaksOf(games, today), assisted, spread: spreadOf(name, own), skill }];
  });
  return { games: Object.fromEntries(entries) as Stats['games'] };
}

/** The try at a day's puzzle to show: the first that was finished, or else the latest that is open. */
export function dailyRecord({ finished, unfinished }: History, name: GameName, date: string): GameRecord | undefined {
  const isIt = ({ game, daily, origin }: GameRecord) => game === name && daily === date && origin === 'daily';
  return finished.find(isIt) ?? unfinished.findLast(isIt);
}
