import type { Advice } from '../../engine/coach.ts';
import type { Status } from '../../engine/contract.ts';
import { capitalised } from '../../engine/text.ts';
import { type GameName, kindOf } from '../../games/index.ts';

/** What a day's puzzle is labelled, once it has been begun. */
export const STATUS_WORDS: Record<Status, string> = { playing: 'Resume', won: 'Won', lost: 'Lost', quit: 'Gave up' };

export const levelInWords = (level: string) => (level === 'mlg' ? 'MLG' : capitalised(level.replace('_', ' ')));

/** A choice for each of a game's levels, or one for a game that has none. */
export function newGameChoices(name: GameName): { level?: string; label: string }[] {
  const { level } = kindOf(name).options;
  if (level?.type !== 'choice') return [{ label: 'New deal' }];
  return level.choices.map((choice) => ({ level: choice, label: levelInWords(choice) }));
}

export const undoInWords = (move = '') => `Took back ${move}.`;

export const redoInWords = (move = '') => `Played ${move} again.`;

/** `aside` follows the move, in brackets. */
export function adviceInWords({ move, reason }: Advice, aside?: string): string {
  return `Advice: ${move}${aside ? ` (${aside})` : ''}. ${reason}`;
}
