import type { Coach } from '../../../engine/coach.ts';
import type { WordGuess } from '../rules.ts';
import { adviseBySpelling, adviseOn } from './advise.ts';
import { judge } from './judge.ts';
import { builtInPosition } from './position.ts';

export const coach: Coach<WordGuess> = {
  async advise(view) {
    const position = await builtInPosition(view);
    return position ? adviseOn(position) : adviseBySpelling(view);
  },
  judge,
};
