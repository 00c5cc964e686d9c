import { type Refusal, refuse } from '../../../engine/errors.ts';
import { type Game, LONGEST_MOVE, tooLong } from '../../../engine/game.ts';
import { quoted } from '../../../engine/text.ts';
import { kindOf } from '../../../games/index.ts';
import type { Flags } from '../flags.ts';
import { paint, print, say } from '../output.ts';
import type { Keyboard } from './keyboard.ts';
import { screenFor } from './screens/index.ts';

const COMMAND_LIST = 'Commands: /help, /hint, /advice, /undo, /redo, /id (to share this puzzle), /quit (to give up).';

function instructions(game: Game): string {
  return [...kindOf(game.name).wording.howToPlay, screenFor(game.name).typing, COMMAND_LIST].join('\n\n');
}

/** Plays a move, and gives what there is to say about it. */
function makeMove(game: Game, input: string): string | Refusal {
  const movesBefore = game.moves.length;
  const before = game.view;
  const outcome = game.play(input);
  if (!outcome.ok) return outcome;
  const screen = screenFor(game.name);
  const [move = '', following] = game.moves.slice(movesBefore);
  if (move === 'quit' || (screen.exact && (move !== 'hint' || game.result))) return '';
  // Of an input that made two moves, the board shows enough.
  if (following) return '';
  return screen.announce?.(move, game.view) ?? kindOf(game.name).wording.announce(before, move, game.view);
}

async function runCommand(game: Game, command: string): Promise<string | Refusal> {
  switch (command) {
    case 'help':
      return instructions(game);
    case 'hint':
    case 'quit':
      return makeMove(game, command);
    case 'undo':
    case 'redo': {
      const last = game.moves.at(-1);
      const outcome = game[command]();
      if (!outcome.ok) return outcome;
      return command === 'undo' ? `Took back ${last}.` : `Played ${game.moves.at(-1)} again.`;
    }
    case 'advice': {
      const { move, reason } = await game.advice();
      return `Advice: ${move}. ${reason}`;
    }
    case 'id':
      print(`Share this puzzle: hunchbox play ${game.id}`);
      return '';
    default:
      return refuse('unknown-command', `There is no command ${quoted(`/${command}`)}. ${COMMAND_LIST}`);
  }
}

async function readTurn(game: Game, keyboard: Keyboard): Promise<string | Refusal | undefined> {
  const screen = screenFor(game.name);
  const line = await keyboard.ask(screen.prompt(game.view));
  if (line === undefined) return undefined;
  if (line.length > LONGEST_MOVE) return tooLong(line);
  const typed = line.trim();
  return typed.startsWith('/') || !screen.moveFrom ? typed : screen.moveFrom(typed, game.view, keyboard);
}

async function respond(game: Game, input: string | Refusal): Promise<string | Refusal> {
  if (typeof input !== 'string') return input;
  return input.startsWith('/') ? runCommand(game, input.slice(1).toLowerCase()) : makeMove(game, input);
}

async function playToEnd(game: Game, keyboard: Keyboard, flags: Flags): Promise<boolean> {
  const screen = screenFor(game.name);
  while (!game.result) {
    print(screen.board(game.view, flags));
    const input = await readTurn(game, keyboard);
    if (input === undefined) return false;
    print();
    const reply = await respond(game, input);
    if (typeof reply !== 'string') print(screen.exact ? reply.reason : paint('red', reply.reason));
    else if (reply) say(reply);
  }
  print(screen.ending(game, kindOf(game.name).wording.verdict(game.status, game.result), flags));
  return true;
}

const isYes = (answer = '') => /^y(es)?$/i.test(answer.trim());

/**
 * Plays one game to its end, and reviews it if asked. With `closing`, that question is then put in place of the offer
 * of a review, and its answer is given back; undefined means that the player has left.
 */
export async function playInLines(
  game: Game,
  keyboard: Keyboard,
  flags: Flags,
  closing?: string,
): Promise<boolean | undefined> {
  const screen = screenFor(game.name);
  if (screen.opening) say(`${screen.opening(game.view)}\n${screen.typing}\n${COMMAND_LIST}\n`);
  else if (!screen.exact) say(`${paint('bold', kindOf(game.name).wording.title)}\n\n${instructions(game)}\n`);
  const takenUpAgain = async () => (await import('./review.ts')).reviewInLines(game, keyboard);

  while (await playToEnd(game, keyboard, flags)) {
    if (flags.review && (await takenUpAgain())) continue;
    const offered = !flags.review && !screen.exact && game.moves.some((move) => move !== 'quit');
    if (offered) {
      const answer = await keyboard.ask(
        closing ? `${closing} (y/n, or /review to see how you played) ` : 'Review this game? (y/n) ',
      );
      if (answer === undefined) return undefined;
      const wanted = answer.trim().toLowerCase() === '/review' || (!closing && isYes(answer));
      if (!wanted) return isYes(answer);
      if (await takenUpAgain()) continue;
    }
    const answer = closing && (await keyboard.ask(`${closing} (y/n) `));
    return answer === undefined ? undefined : isYes(answer);
  }
  return undefined;
}
