// `hunchbox/codebreaker`: the game in its well-known object form, on the same rules as the rest.
import { HunchboxError } from './engine/errors.ts';
import { Game as EngineGame } from './engine/game.ts';
import { freshSeed, seededRandom } from './engine/random.ts';
import { SYMBOLS, score } from './games/codebreaker/codes.ts';
import { codebreaker } from './games/codebreaker/index.ts';
import type { LevelName } from './games/codebreaker/levels.ts';
import { makePuzzle } from './games/codebreaker/puzzles.ts';
import type { Codebreaker } from './games/codebreaker/rules.ts';

export { HunchboxError, type LevelName, score };

const toText = (code: readonly number[]) => code.map((symbol) => SYMBOLS[symbol - 1] ?? '?').join('');
const toNumber = (symbol: string) => SYMBOLS.indexOf(symbol) + 1;

function deal(level: LevelName, secret?: readonly number[] | string): EngineGame<Codebreaker> {
  const written = typeof secret === 'object' ? toText(secret) : secret?.toString();
  return new EngineGame(codebreaker, makePuzzle({ level, secret: written }, seededRandom(freshSeed())));
}

/** A game of Codebreaker whose symbols are the numbers 1 to 15. A new one is ready to play at medium level. */
export class Game {
  #level: LevelName = 'medium';
  #game = deal(this.#level);

  /** Begins a game, with a random code unless `secret` gives one. Throws a `HunchboxError` for a bad level or secret. */
  start(level: LevelName = 'medium', { secret }: { secret?: readonly number[] | string } = {}): this {
    this.#game = deal(level, secret);
    this.#level = level;
    return this;
  }

  /** Begins again at the same level, with a new code. */
  restart(): this {
    return this.start(this.#level);
  }

  /** Uses an attempt. A wrong length or an unknown symbol throws a `RangeError`, and uses none. */
  guess(code: readonly number[]): [exact: number, near: number] {
    if (!Array.isArray(code)) throw new TypeError('A guess is an array of numbers, such as [1, 2, 3, 4].');
    const { symbols } = this.#game.view;
    if (!code.every((symbol) => Number.isInteger(symbol) && symbol >= 1 && symbol <= symbols)) {
      throw new RangeError(`Symbols are the whole numbers from 1 to ${symbols}.`);
    }
    this.#play(toText(code));
    const { exact = 0, near = 0 } = this.#game.view.history.at(-1) ?? {};
    return [exact, near];
  }

  /** Shows a position not shown before, counting from 0. Throws a `RangeError` when no hint is left. */
  hint(): { position: number; symbol: number } {
    this.#play('hint');
    const { position = 0, symbol = '' } = this.#game.view.revealed.at(-1) ?? {};
    return { position, symbol: toNumber(symbol) };
  }

  /** Whether the code has been guessed. */
  get won(): boolean {
    return this.#game.status === 'won';
  }

  /** Whether the last attempt was used on a wrong guess. */
  get lost(): boolean {
    return this.#game.status === 'lost';
  }

  /** The guesses still allowed. */
  get attemptsLeft(): number {
    return this.#game.view.attemptsLeft;
  }

  /** The guesses made. */
  get attemptsTaken(): number {
    return this.#game.view.history.length;
  }

  /** The hints still allowed. */
  get hintsLeft(): number {
    return this.#game.view.hintsLeft;
  }

  /** 0 until the game is won. */
  get score(): number {
    return this.#game.result?.score ?? 0;
  }

  /** The code, once the game is over. */
  get secret(): number[] | undefined {
    return this.#game.result?.answer.split('').map(toNumber);
  }

  #play(move: string): void {
    const outcome = this.#game.play(move);
    if (outcome.ok) return;
    throw outcome.code === 'game-over'
      ? new HunchboxError('game-over', outcome.reason)
      : new RangeError(outcome.reason);
  }
}
