import type { Game } from '../../engine/game.ts';
import { kindOf } from '../../games/index.ts';

/** A finished game's result, to paste to friends. It spoils nothing. `invitation` is how they can play it too. */
export function shareText(game: Game, invitation?: string): string {
  const { wording } = kindOf(game.name);
  const heading = ['Hunchbox', wording.title, game.daily, game.assisted && '(assisted)'];
  const result = game.result && wording.boast(game.status, game.result, game.view);
  return [heading.filter(Boolean).join(' '), result, invitation].filter(Boolean).join('\n');
}
