import { type Advice, type Cancellable, cancellably } from './coach.ts';
import type { GameKind, GameTypes, Status } from './contract.ts';
import { HunchboxError, type Refusal, refuse } from './errors.ts';
import { makeId } from './puzzle-id.ts';
import type { Review } from './review.ts';
import { badSave, type Progress, SAVE_FORMAT, type SavedGame } from './save.ts';
import { grouped, quoted } from './text.ts';

/** What `play`, `undo` and `redo` give back. */
export type Outcome = { ok: true } | Refusal;

export const LONGEST_MOVE = 1000;

export function tooLong(input: string): Refusal {
  return refuse('too-long', `That line is too long for a move (${grouped(input.length)} characters).`);
}

interface Turn<State> {
  move: string;
  state: State;
}

/** One game in progress: a puzzle and the moves made in it. Get one from `newGame`, `openPuzzle` or `restore`. */
export class Game<T extends GameTypes = GameTypes> {
  /** The date whose daily puzzle this is, if it is one. */
  readonly daily: string | undefined;
  readonly #kind: GameKind<T>;
  readonly #puzzle: T['puzzle'];
  readonly #start: T['state'];
  #turns: Turn<T['state']>[] = [];
  #undone: Turn<T['state']>[] = [];
  #assisted: boolean;
  #id: string | undefined;

  /** @internal */
  constructor(kind: GameKind<T>, puzzle: T['puzzle'], saved?: Progress) {
    this.daily = saved?.daily;
    this.#kind = kind;
    this.#puzzle = puzzle;
    this.#start = kind.rules.start(puzzle);
    this.#assisted = saved?.assisted ?? false;
    for (const [index, move] of saved?.moves.entries() ?? []) {
      const outcome = this.play(move);
      if (!outcome.ok) throw badSave(`move ${index + 1}, ${quoted(move)}, cannot be played. ${outcome.reason}`);
    }
  }

  /** Which of the games this is. */
  get name(): T['view']['game'] {
    return this.#kind.name;
  }

  /** Holds the whole puzzle: `openPuzzle(id)` starts it afresh, in any later release too. */
  get id(): string {
    this.#id ??= makeId({ tag: this.#kind.tag, fields: this.#kind.pack(this.#puzzle) });
    return this.#id;
  }

  /** `playing` until the game is won, lost or given up with the move `quit`. */
  get status(): Status {
    return this.#turns.at(-1)?.move === 'quit' ? 'quit' : this.#kind.rules.status(this.#state);
  }

  /** What the player may see, as a fresh copy in plain JSON. It holds no secret. */
  get view(): T['view'] {
    return this.#kind.rules.view(this.#state);
  }

  /** The answer, and the score or rank. Undefined until the game is over. */
  get result(): T['result'] | undefined {
    return this.status === 'playing' ? undefined : this.#kind.rules.result(this.#state);
  }

  /** The accepted moves, in their standard spelling. */
  get moves(): string[] {
    return this.#turns.map((turn) => turn.move);
  }

  /** The moves open now, besides `quit`, in Word Guess and UNO. Undefined in games that have too many to list. */
  get legalMoves(): string[] | undefined {
    const moves = this.#kind.rules.legalMoves?.(this.view);
    return moves && this.status !== 'playing' ? [] : moves;
  }

  /** Whether advice or undo was used. */
  get assisted(): boolean {
    return this.#assisted;
  }

  /** Makes a move, or says why not. Letter case and surrounding spaces do not matter. */
  play(input: string): Outcome {
    if (typeof input !== 'string') return refuse('bad-move', 'A move must be a string.');
    if (input.length > LONGEST_MOVE) return tooLong(input);
    if (this.status !== 'playing') return refuse('game-over', 'The game is over.');
    const { rules } = this.#kind;
    const typed = input.trim().toLowerCase();
    const turns: Turn<T['state']>[] = [];
    let state = this.#state;
    for (const move of rules.split?.(state, typed) ?? [typed]) {
      const step = move === 'quit' ? ({ ok: true, move, state } as const) : rules.play(state, move);
      if (!step.ok) return step;
      state = step.state;
      turns.push({ move: step.move, state });
    }
    this.#turns.push(...turns);
    this.#undone = [];
    return { ok: true };
  }

  /** Takes back the last move, even one that ended the game, and marks the game assisted. */
  undo(): Outcome {
    const turn = this.#turns.pop();
    if (!turn) return refuse('nothing-to-undo', 'There is no move to undo.');
    this.#undone.push(turn);
    this.#assisted = true;
    return { ok: true };
  }

  /** Makes the last undone move again. */
  redo(): Outcome {
    const turn = this.#undone.pop();
    if (!turn) return refuse('nothing-to-redo', 'There is no move to redo.');
    this.#turns.push(turn);
    return { ok: true };
  }

  /** The coach's move and its reason, from the view alone. It marks the game assisted, and throws once it is over. */
  async advice(cancel: Cancellable = {}): Promise<Advice> {
    if (this.status !== 'playing')
      throw new HunchboxError('game-over', 'The game is over: there is nothing to advise.');
    const { view } = this;
    const coach = await this.#kind.loadCoach();
    const advice = await cancellably(cancel, () => coach.advise(view, cancel));
    this.#assisted = true;
    return advice;
  }

  /** Grades each move by what the player could know then. Before the game is over, this marks it assisted. */
  async review(cancel: Cancellable = {}): Promise<Review> {
    const { rules } = this.#kind;
    const played = this.#turns.map(({ move, state }, index) => ({
      before: rules.view(this.#turns[index - 1]?.state ?? this.#start),
      move,
      after: rules.view(state),
    }));
    const unfinished = this.status === 'playing';
    const review = await cancellably(cancel, async () => {
      const [coach, { reviewMoves }] = await Promise.all([this.#kind.loadCoach(), import('./review.ts')]);
      return reviewMoves(coach, played, cancel);
    });
    this.#assisted ||= unfinished;
    return review;
  }

  /** For an app that got its advice on another thread. @internal */
  static markAssisted(game: Game): void {
    game.#assisted = true;
  }

  /** Goes back to just before `moves[index]`, as that many undos would. */
  rewind(index: number): Outcome {
    if (!Number.isInteger(index) || index < 0 || index >= this.#turns.length) {
      return refuse('nothing-to-undo', 'There is no such move to go back to.');
    }
    while (this.#turns.length > index) this.undo();
    return { ok: true };
  }

  /** The game as plain JSON, for `restore`. */
  save(): SavedGame {
    return {
      format: SAVE_FORMAT,
      puzzle: this.id,
      moves: this.moves,
      assisted: this.#assisted,
      ...(this.daily && { daily: this.daily }),
    };
  }

  get #state(): T['state'] {
    return this.#turns.at(-1)?.state ?? this.#start;
  }
}
