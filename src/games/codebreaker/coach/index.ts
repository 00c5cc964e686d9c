import type { Coach } from '../../../engine/coach.ts';
import type { Codebreaker } from '../rules.ts';
import { adviseOn } from './advise.ts';
import { judge } from './judge.ts';
import { positionOf } from './position.ts';

export const coach: Coach<Codebreaker> = {
  advise: async (view) => adviseOn(await positionOf(view)),
  judge,
};
