import type { ComponentType, ReactNode } from 'react';
import type { GameTypes } from '../../../engine/contract.ts';
import type { Play } from '../../common/use-play.ts';

export interface BoardProps<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** Absent when the board is only to be looked at: then it has no keys. */
  play?: Pick<Play, 'move' | 'tell'>;
  /** A move to point out on the board. */
  suggestion?: string;
  result?: T['result'];
  /** What goes between the board and its keys. */
  children?: ReactNode;
}

/** How one game looks on the web. */
export interface WebScreen<T extends GameTypes = GameTypes> {
  Board: ComponentType<BoardProps<T>>;
  /** A small picture of the game, for the home page and the how-to. */
  Emblem: ComponentType;
  /** What to tap and type. */
  controls: string;
  /** What the result adds to the verdict, such as a definition. */
  Answer?: ComponentType<{ result: T['result'] }>;
}
