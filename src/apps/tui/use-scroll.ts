import { useRef, useState } from 'react';
import { clamp } from '../../engine/numbers.ts';
import { type Key, stepDown } from './keys.ts';
import type { Room } from './page.tsx';
import { moreMarks, paint } from './style.ts';

/** For text that may be longer than its room. */
export function useScroll() {
  const [top, setTop] = useState(0);
  const lowest = useRef(0);
  return {
    reset: () => setTop(0),
    press: (key: Key) => setTop(clamp(Math.min(top, lowest.current) + stepDown(key), 0, lowest.current)),
    show(rows: string[], { width, height }: Room): string[] {
      const room = height - 1;
      lowest.current = rows.length > height ? rows.length - room : 0;
      if (lowest.current === 0) return rows;
      const first = Math.min(top, lowest.current);
      return [...rows.slice(first, first + room), paint(moreMarks(first, rows.length, room).padStart(width), 'bold')];
    },
  };
}
