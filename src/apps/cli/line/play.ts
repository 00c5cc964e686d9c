import type { Review } from '../../../engine/review.ts';
import { kindOf } from '../../../games/index.ts';
import type { Sitting } from '../../../records/records.ts';
import { shareText } from '../../common/share.ts';
import type { Flags } from '../flags.ts';
import { paint, print, say } from '../output.ts';
import type { Keyboard } from './keyboard.ts';
import { screenFor } from './screens/index.ts';
import { COMMAND_LIST, instructions, readTurn, respond } from './turn.ts';

function open({ game }: Sitting): void {
  const screen = screenFor(game.name);
  if (screen.exact) return;
  const opening = screen.opening?.(game.view);
  if (opening) say(`${opening}\n${screen.typing}\n${COMMAND_LIST}\n`);
  else say(`${paint('bold', kindOf(game.name).wording.title)}\n\n${instructions(game)}\n`);
}

/** Gives false if input ended first. */
async function playToEnd(sitting: Sitting, keyboard: Keyboard, flags: Flags): Promise<boolean> {
  const { game } = sitting;
  const screen = screenFor(game.name);
  await sitting.save();
  if (game.moves.length > 0 && screen.recap) print(screen.recap(game.view));
  while (!game.result) {
    print(screen.board(game.view, flags));
    const input = await readTurn(game, keyboard);
    if (input === undefined) return false;
    const reply = await respond(game, input);
    await sitting.save();
    print();
    if (typeof reply !== 'string') print(screen.exact ? reply.reason : paint('red', reply.reason));
    else if (reply) say(reply);
  }
  print(screen.ending(game, kindOf(game.name).wording.verdict(game.status, game.result), flags));
  if (game.daily) print(`\n${shareText(game)}\n`);
  return true;
}

const isYes = (answer = '') => /^y(es)?$/i.test(answer.trim());

/** What follows a game: `'again'` if it was taken up from a slip, or else the answer to the `closing` question. */
async function afterwards(
  sitting: Sitting,
  keyboard: Keyboard,
  flags: Flags,
  closing?: string,
): Promise<'again' | boolean | undefined> {
  const { game } = sitting;
  let reviewing: Promise<Review> | undefined;
  const review = () => {
    reviewing ??= game.review().then((done) => sitting.rate(done).then(() => done));
    return reviewing;
  };
  const takenUpAgain = async () => (await import('./review.ts')).reviewInLines(game, await review(), keyboard);
  // The statistics need the skill score. It is worked out while the player reads the question.
  const rated = flags.save !== false && sitting.wantsRating && review();
  const ask = async (question: string) => (await Promise.all([keyboard.ask(question), rated]))[0];

  if (flags.review && (await takenUpAgain())) return 'again';
  if (!flags.review && !screenFor(game.name).exact && game.moves.some((move) => move !== 'quit')) {
    const answer = await ask(
      closing ? `${closing} (y/n, or /review to see how you played) ` : 'Review this game? (y/n) ',
    );
    if (answer === undefined) return undefined;
    if (answer.trim().toLowerCase() !== '/review' && (closing || !isYes(answer))) return isYes(answer);
    if (await takenUpAgain()) return 'again';
  }
  await rated;
  const answer = closing && (await ask(`${closing} (y/n) `));
  return answer === undefined ? undefined : isYes(answer);
}

/** Plays a game to its end, offers a review, and gives the answer to `closing`. Undefined means that the player left. */
export async function playInLines(
  sitting: Sitting,
  keyboard: Keyboard,
  flags: Flags,
  closing?: string,
): Promise<boolean | undefined> {
  open(sitting);
  while (await playToEnd(sitting, keyboard, flags)) {
    const next = await afterwards(sitting, keyboard, flags, closing);
    if (next !== 'again') return next;
  }
  return undefined;
}
