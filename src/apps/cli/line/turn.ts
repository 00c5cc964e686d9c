import { type Refusal, refuse } from '../../../engine/errors.ts';
import { type Game, LONGEST_MOVE, tooLong } from '../../../engine/game.ts';
import { quoted } from '../../../engine/text.ts';
import { kindOf } from '../../../games/index.ts';
import { adviceInWords, redoInWords, undoInWords } from '../../common/game-words.ts';
import type { Keyboard } from './keyboard.ts';
import { screenFor } from './screens/index.ts';

export const COMMAND_LIST =
  'Commands: /help, /hint, /advice, /undo, /redo, /id (to share this puzzle), /quit (to give up).';

export function instructions(game: Game): string {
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
      return command === 'undo' ? undoInWords(last) : redoInWords(game.moves.at(-1));
    }
    case 'advice':
      return adviceInWords(await game.advice());
    case 'id':
      return `Share this puzzle: hunchbox play ${game.id}`;
    default:
      return refuse('unknown-command', `There is no command ${quoted(`/${command}`)}. ${COMMAND_LIST}`);
  }
}

export async function readTurn(game: Game, keyboard: Keyboard): Promise<string | Refusal | undefined> {
  const screen = screenFor(game.name);
  const line = await keyboard.ask(screen.prompt(game.view));
  if (line === undefined) return undefined;
  if (line.length > LONGEST_MOVE) return tooLong(line);
  const typed = line.trim();
  return typed.startsWith('/') || !screen.moveFrom ? typed : screen.moveFrom(typed, game.view, keyboard);
}

export async function respond(game: Game, input: string | Refusal): Promise<string | Refusal> {
  if (typeof input !== 'string') return input;
  return input.startsWith('/') ? runCommand(game, input.slice(1).toLowerCase()) : makeMove(game, input);
}
