import type { Advice } from '../../engine/coach.ts';
import type { Review } from '../../engine/review.ts';
import type { SavedGame } from '../../engine/save.ts';
import type { GameName } from '../../games/index.ts';
import { newGame, restore } from '../../games/open.ts';

/** The slow work, in plain JSON, so that an app can put it on another thread and stay alive meanwhile. */
export const coachService = {
  deal: async (name: GameName, options: object): Promise<SavedGame> => (await newGame(name, options)).save(),
  advise: async (saved: SavedGame): Promise<Advice> => (await restore(saved)).advice(),
  review: async (saved: SavedGame): Promise<Review> => (await restore(saved)).review(),
};

export type CoachService = typeof coachService;
