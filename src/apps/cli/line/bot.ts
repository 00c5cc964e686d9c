import type { Advice } from '../../../engine/coach.ts';
import type { Game, Outcome } from '../../../engine/game.ts';
import { printJson } from '../output.ts';
import type { Keyboard } from './keyboard.ts';

async function obey(game: Game, line: string): Promise<Outcome & { advice?: Advice }> {
  const command = /^\s*\/(undo|redo|hint|quit|advice)\s*$/i.exec(line)?.[1]?.toLowerCase();
  if (command === 'advice') return { ok: true, advice: await game.advice() };
  if (command === 'undo' || command === 'redo') return game[command]();
  return game.play(command ?? line);
}

/** `--json`: a line at the start, and one for each move read. */
export async function playForBot(game: Game, keyboard: Keyboard, reviewed: boolean): Promise<void> {
  const report = async (outcome: Outcome) => {
    const { status, view, legalMoves, result } = game;
    printJson({
      ...outcome,
      status,
      view,
      legalMoves,
      result,
      review: result && reviewed ? await game.review() : undefined,
    });
  };
  await report({ ok: true });
  while (game.status === 'playing') {
    const line = await keyboard.ask('');
    if (line === undefined) return;
    await report(await obey(game, line));
  }
}
