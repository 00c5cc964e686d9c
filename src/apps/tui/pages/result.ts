import type { GameOf } from '../../../games/open.ts';
import { scoresInWords } from '../../common/review-words.ts';
import { shareText } from '../../common/share.ts';
import type { Play } from '../../common/use-play.ts';
import { wrap } from '../../common/wrap.ts';
import { paragraph, type Room } from '../page.tsx';
import { screenFor } from '../screens/index.ts';
import { centred, rule } from '../style.ts';

export const shareWithId = (game: GameOf) => shareText(game, `hunchbox play ${game.id}`);

/** A finished game: the verdict, the answer, the scores and the text to share. */
export function resultRows({ game, verdict = '', review, thinking }: Play, spinner: string, room: Room): string[] {
  const { result, view, status } = game;
  const { width } = room;
  if (!result) return [];
  const scores = review ? scoresInWords(review) : thinking ? `${spinner} The coach is reviewing your game…` : '';
  return [
    ...paragraph([verdict, status === 'won' ? 'green' : 'red', 'bold'], width).map((row) => centred(row, width)),
    centred(scores, width),
    '',
    ...screenFor(game.name).answer(result, view, width),
    '',
    rule('Share: printed again when you quit', width),
    ...wrap(shareWithId(game), width),
  ];
}
