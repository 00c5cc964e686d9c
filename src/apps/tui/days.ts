import { useEffect, useState } from 'react';
import { localDate } from '../../engine/dates.ts';
import type { GameRecord } from '../../records/record.ts';
import { STATUS_WORDS } from '../common/game-words.ts';
import { paint } from './style.ts';

// Written out because the first use of `Intl` would cost the first frame some 30 ms.
const WEEKDAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `Tue 1 Dec 2026`. */
export function dayInWords(date: string): string {
  const day = new Date(date);
  return `${WEEKDAYS[day.getUTCDay()]} ${day.getUTCDate()} ${MONTHS[day.getUTCMonth()]} ${day.getUTCFullYear()}`;
}

/** The player's date, which moves on in a window left open overnight. */
export function useToday(): string {
  const [today, setToday] = useState(localDate);
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate()), 5000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

const STATUS_LOOKS = { playing: ['◐', 'orange'], won: ['✓', 'green'], lost: ['✗', 'red'], quit: ['✗', 'red'] } as const;

export function dailyState(record?: GameRecord): string {
  if (!record) return '○ Play';
  const [sign, ink] = STATUS_LOOKS[record.status];
  return paint(`${sign} ${STATUS_WORDS[record.status]}`, ink);
}
