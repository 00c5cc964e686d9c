import { count } from '../../engine/text.ts';
import type { GameStats } from '../../records/stats.ts';

/** `12 played, 9 won (75%), of which 2 played and 1 won with assistance`. */
export function totalsInWords({ played, won, assisted }: GameStats): string {
  if (played === 0) return 'No games yet.';
  const apart = assisted.played > 0 ? ` Of those, assisted: ${assisted.played} played, ${assisted.won} won.` : '';
  return `${played} played, ${won} won (${Math.round((100 * won) / played)}%).${apart}`;
}

export const streakInWords = ({ streak, bestStreak }: GameStats) =>
  `Streak ${count(streak, 'day')}, best ${bestStreak}.`;

/** A row of blocks, one for each value from 0 to 1. */
export function sparkline(values: readonly number[]): string {
  return values.map((value) => '▁▂▃▄▅▆▇█'.charAt(Math.round(value * 7))).join('');
}

/** A bar chart in characters, a row for each band. */
export function spreadRows({ spread }: GameStats, width: number): string[] {
  const most = Math.max(1, ...spread.map(({ games }) => games));
  return spread.map(
    ({ label, games }) =>
      `${label.padStart(5)} ${'█'.repeat(Math.ceil((games / most) * width))}${games ? ' ' : ''}${games}`,
  );
}

export function importInWords({ added, known }: { added: number; known: number }): string {
  return `Imported ${count(added, 'game')}.${known > 0 ? ` ${known} ${known === 1 ? 'was' : 'were'} here already.` : ''}`;
}
