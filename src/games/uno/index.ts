import type { GameKind } from '../../engine/contract.ts';
import { parseDeal } from './cards.ts';
import { deal, options } from './puzzles.ts';
import { rules, type Uno } from './rules.ts';
import { wording } from './wording.ts';

export const uno: GameKind<Uno> = {
  name: 'uno',
  tag: 'u',
  options,
  rules,
  wording,
  hasDaily: true,
  loadCoach: async () => (await import('./coach/index.ts')).coach,
  deal,
  pack: (cards) => [cards.join('')],
  unpack: ([cards = '']) => parseDeal(cards.replace(/../g, '$&,')),
};
