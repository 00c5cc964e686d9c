import type { GameTypes } from '../../../engine/contract.ts';
import type { Play } from '../../common/use-play.ts';
import type { Key, KeyLabel } from '../keys.ts';
import type { Room } from '../page.tsx';
import type { Ink } from '../style.ts';

/** What a game adds to the full-screen app. `Cursor` is whatever its board keeps between keys. */
export interface GameScreen<T extends GameTypes = GameTypes, Cursor = unknown> {
  ink: Ink;
  /** One short row for its tile on the home screen. */
  emblem: string;
  keys: KeyLabel[];
  /** How to make a move, in a sentence or two. */
  typing: string;
  start(view: T['view']): Cursor;
  /** Handles a key that is no command, and gives the cursor after it. */
  press(key: Key, cursor: Cursor, view: T['view'], play: Pick<Play, 'move' | 'tell'>): Cursor;
  draw(view: T['view'], cursor: Cursor, room: Room, over: boolean): string[];
  /** The answer, as the result page shows it. */
  answer(result: T['result'], view: T['view'], width: number): string[];
}
