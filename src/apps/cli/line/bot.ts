import type { Advice } from '../../../engine/coach.ts';
import { refuse } from '../../../engine/errors.ts';
import type { Game, Outcome } from '../../../engine/game.ts';
import { quoted } from '../../../engine/text.ts';
import { printJson } from '../output.ts';
import type { Keyboard } from './keyboard.ts';

async function obey(game: Game, line: string): Promise<Outcome & { advice?: Advice }> {
  const typed = line.trim();
  if (!typed.startsWith('/')) return game.play(line);
  const command = typed.slice(1).toLowerCase();
  if (command === 'advice') return { ok: true, advice: await game.advice() };
  if (command === 'undo' || command === 'redo') return game[command]();
  if (command === 'hint' || command === 'quit') return game.play(command);
  return refuse(
    'unknown-command',
    `There is no command ${quoted(typed)} with --json. Commands: /hint, /advice, /undo, /redo, /quit.`,
  );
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
