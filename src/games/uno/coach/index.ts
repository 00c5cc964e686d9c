import type { Coach } from '../../../engine/coach.ts';
import type { Uno } from '../rules.ts';
import { advise } from './advise.ts';
import { judge } from './judge.ts';

export const coach: Coach<Uno> = {
  advise: async (view) => advise(view),
  judge: async (before, move, after) => judge(before, move, after),
};
