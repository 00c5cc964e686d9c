import { useState } from 'react';
import type { GameName } from '../../games/index.ts';
import type { History } from '../../records/load.ts';
import type { GameRecord } from '../../records/record.ts';

export type Place = 'home' | 'resume' | 'new' | 'past' | 'stats' | 'help';

type Cursor = readonly [row: number, column: number];

/** What the pages outside a game know and can do. */
export interface Lobby {
  history: History;
  today: string;
  cursors: Partial<Record<Place, Cursor>>;
  go(place: Place): void;
  quit(): void;
  deal(name: GameName, options: Record<string, unknown>): void;
  reopen(record: GameRecord): void;
  openDaily(name: GameName, date: string): void;
}

/** A page's cursor, which is where it was left when the player comes back. */
export function useCursor({ cursors }: Lobby, place: Place): [Cursor, (cursor: Cursor) => void] {
  const [cursor, setCursor] = useState(cursors[place] ?? ([0, 0] as const));
  return [
    cursor,
    (moved) => {
      cursors[place] = moved;
      setCursor(moved);
    },
  ];
}
