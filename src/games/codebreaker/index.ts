import type { GameKind } from '../../engine/contract.ts';
import { badOption } from '../../engine/errors.ts';
import { levelFrom } from './levels.ts';
import { codeFrom, makePuzzle, options } from './puzzles.ts';
import { type Codebreaker, rules } from './rules.ts';
import { wording } from './wording.ts';

export const codebreaker: GameKind<Codebreaker> = {
  name: 'codebreaker',
  tag: 'c',
  options,
  rules,
  wording,
  hasHint: true,
  hasDaily: true,
  loadCoach: async () => (await import('./coach/index.ts')).coach,
  deal: async (given, random) => makePuzzle(given, random),
  pack: ({ secret, symbols, attempts, hintOrder }) => [secret, `${symbols}`, `${attempts}`, hintOrder.join('')],
  unpack([secret = '', symbols, attempts, hints = '']) {
    const hintOrder = [...hints].map(Number);
    const level = levelFrom({
      pegs: secret.length,
      symbols: Number(symbols),
      attempts: Number(attempts),
      hints: hints.length,
    });
    if (new Set(hintOrder.filter((position) => position < level.pegs)).size !== level.hints) {
      throw badOption('Its hints are not different positions of the code.');
    }
    return { ...level, secret: codeFrom(secret, level, 'secret'), hintOrder };
  },
};
