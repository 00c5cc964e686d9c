import { useEffect, useReducer, useRef } from 'react';
import type { Advice } from '../../engine/coach.ts';
import { Game, type Outcome } from '../../engine/game.ts';
import type { Review } from '../../engine/review.ts';
import { kindOf } from '../../games/index.ts';
import type { GameOf } from '../../games/open.ts';
import type { Sitting } from '../../records/records.ts';
import type { CoachService } from './coach-service.ts';
import { redoInWords, undoInWords } from './game-words.ts';

/** What to show beside the board. Each change of the game clears it. */
interface Aside {
  /** What the last action did, or why it was refused. */
  message?: { text: string; refused: boolean };
  advice?: Advice;
  thinking?: boolean;
  /** Arrives by itself once the game is over. */
  review?: Review;
}

/** A game on a screen, for the full-screen app and the web app alike. Each action saves the game. */
export interface Play extends Aside {
  game: GameOf;
  /** How the game ended, once it has. */
  verdict?: string;
  /** Each gives whether it was accepted. */
  move(move: string): boolean;
  undo(): boolean;
  redo(): boolean;
  /** Goes back to just before `game.moves[index]`. */
  retryFrom(index: number): boolean;
  askAdvice(): void;
  /** Shows a message of the screen's own. */
  tell(text: string, refused?: boolean): void;
}

/** Give the component a `key` that changes with the sitting. */
export function usePlay(sitting: Sitting, coach: CoachService): Play {
  const { game } = sitting;
  const { wording } = kindOf(game.name);
  const [aside, amend] = useReducer((earlier: Aside, change: Aside) => ({ ...earlier, ...change }), {});
  // Counts changes, so that an answer about an earlier position is dropped.
  const turn = useRef(0);
  const tell = (text: string, refused = false) => amend({ message: { text, refused } });

  function act(outcome: Outcome, describe: () => string): boolean {
    if (outcome.ok) {
      turn.current++;
      amend({ advice: undefined, thinking: false, review: undefined });
      void sitting.save();
    }
    tell(outcome.ok ? describe() : outcome.reason, !outcome.ok);
    return outcome.ok;
  }

  function consult<Answer>(question: Promise<Answer>, use: (answer: Answer) => Aside): void {
    const asked = turn.current;
    amend({ thinking: true });
    const failed = (error: Error): Aside => ({
      message: { text: `The coach could not answer. ${error.message}`, refused: true },
    });
    question.then(
      (answer) => asked === turn.current && amend({ ...use(answer), thinking: false }),
      (error: Error) => asked === turn.current && amend({ ...failed(error), thinking: false }),
    );
  }

  const ending = game.result && game.moves.join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a review is wanted once for each ending
  useEffect(() => {
    if (ending === undefined) return;
    void sitting.save();
    const reviewing = coach.review(game.save());
    reviewing.then(
      (review) => sitting.rate(review),
      () => undefined,
    );
    consult(reviewing, (review) => ({ review }));
  }, [ending]);

  return {
    ...aside,
    game,
    verdict: game.result && wording.verdict(game.status, game.result),
    tell,
    move(move) {
      const before = game.view;
      return act(game.play(move), () =>
        game.status === 'quit' ? '' : wording.announce(before, game.moves.at(-1) ?? '', game.view),
      );
    },
    undo() {
      const last = game.moves.at(-1);
      return act(game.undo(), () => undoInWords(last));
    },
    redo: () => act(game.redo(), () => redoInWords(game.moves.at(-1))),
    retryFrom: (index) =>
      act(game.rewind(index), () => `Back to move ${index + 1}. This try does not count in your statistics.`),
    askAdvice() {
      if (game.result || aside.thinking) return;
      consult(coach.advise(game.save()), (advice) => {
        Game.markAssisted(game);
        void sitting.save();
        return { advice, message: undefined };
      });
    },
  };
}
