import type { Game, Outcome } from '../../../engine/game.ts';
import { printJson } from '../output.ts';
import type { Keyboard } from './keyboard.ts';

function obey(game: Game, line: string): Outcome {
  const command = /^\s*\/(undo|redo|hint|quit)\s*$/i.exec(line)?.[1]?.toLowerCase();
  if (command === 'undo' || command === 'redo') return game[command]();
  return game.play(command ?? line);
}

/** `--json`: a line at the start, and one for each move read. */
export async function playForBot(game: Game, keyboard: Keyboard): Promise<void> {
  const report = (outcome: Outcome) => {
    const { status, view, legalMoves, result } = game;
    printJson({ ...outcome, status, view, legalMoves, result });
  };
  report({ ok: true });
  while (game.status === 'playing') {
    const line = await keyboard.ask('');
    if (line === undefined) return;
    report(obey(game, line));
  }
}
