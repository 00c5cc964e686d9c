import { expect } from 'vitest';
import { newGame } from '../../src/index.ts';

/** A game after these moves, each of which must be accepted. */
export async function played(name, options, ...moves) {
  const game = await newGame(name, options);
  for (const move of moves) expect(game.play(move), move).toEqual({ ok: true });
  return game;
}

/** The code of a move's refusal, after checking that it gave a reason and cost nothing. */
export function refusalOf(game, move) {
  const before = [game.view, game.save()];
  const outcome = game.play(move);
  expect(outcome).toMatchObject({ ok: false, reason: expect.stringMatching(/\w+ \w+/) });
  expect([game.view, game.save()]).toEqual(before);
  return outcome.code;
}

/** Some move for any game, often a bad one, and sometimes one that is refused. */
export function anyMove(game, random) {
  const { view, legalMoves } = game;
  if (view.game === 'uno' && random.below(2)) return String(1 + random.below(view.hand.length));
  if (legalMoves) return random.pick(legalMoves);
  if (random.below(6) === 0) return 'hint';
  if (view.game === 'cryptoquote') return `${random.pick([...view.cipher])}=${random.pick([...'etaoinshr', ''])}`;
  return Array.from({ length: view.pegs }, () => (1 + random.below(view.symbols)).toString(16)).join('');
}
