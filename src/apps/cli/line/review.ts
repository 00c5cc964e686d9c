import type { Game } from '../../../engine/game.ts';
import { coachDiffers, type Review, slipsIn } from '../../../engine/review.ts';
import { listed } from '../../../engine/text.ts';
import { GRADE_COLOURS, scoresInWords } from '../../common/review-words.ts';
import { wrap } from '../../common/wrap.ts';
import { paint, print, screenWidth } from '../output.ts';
import type { Keyboard } from './keyboard.ts';

function printReview(review: Review): void {
  print(`\n${paint('bold', 'Review')}`);
  const width = process.stdout.isTTY ? Math.min(screenWidth(), 100) - 5 : Infinity;
  for (const [index, reviewed] of review.moves.entries()) {
    const { move, best, grade, reason } = reviewed;
    const instead = coachDiffers(reviewed) ? `  (coach: ${best})` : '';
    print(`${String(index + 1).padStart(3)}. ${move}  ${paint(GRADE_COLOURS[grade], grade)}${instead}`);
    for (const line of wrap(reason, width)) print(`     ${line}`);
  }
  print(`\n${paint('bold', scoresInWords(review))}`);
}

/** Shows the review, and offers to go back to a slip. Gives true if the game was taken up again. */
export async function reviewInLines(game: Game, review: Review, keyboard: Keyboard): Promise<boolean> {
  printReview(review);
  const slips = slipsIn(review).map((index) => `${index + 1}`);
  while (slips.length > 0) {
    const typed = (
      await keyboard.ask(`Try again from move ${listed(slips.slice(0, 8), 'or')}? (its number, or Enter to finish) `)
    )?.trim();
    if (!typed || !/^\d+$/.test(typed)) break;
    const outcome = game.rewind(Number(typed) - 1);
    print(outcome.ok ? '' : outcome.reason);
    if (outcome.ok) return true;
  }
  return false;
}
