import type { GameKind } from '../../engine/contract.ts';
import { wordFrom } from '../../engine/entries.ts';
import { deal, options } from './puzzles.ts';
import { rules, type WordGuess } from './rules.ts';
import { wording } from './wording.ts';

export const wordguess: GameKind<WordGuess> = {
  name: 'wordguess',
  tag: 'w',
  options,
  rules,
  wording,
  hasHint: true,
  hasDaily: true,
  loadCoach: async () => (await import('./coach/index.ts')).coach,
  deal,
  pack: ({ word, clue }) => (clue ? [word, clue] : [word]),
  unpack: ([word, clue]) => wordFrom({ word, clue }),
};
