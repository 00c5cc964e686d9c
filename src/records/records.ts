import { localDate } from '../engine/dates.ts';
import type { Review } from '../engine/review.ts';
import { kindOf } from '../games/index.ts';
import type { GameOf } from '../games/open.ts';
import type { History } from './load.ts';
import { type GameRecord, gameOf, mayCount, type Origin, RECORD_FORMAT } from './record.ts';
import type { Storage } from './storage.ts';

/** A player's games, over some storage. When the storage fails, the player is told once and plays on. */
export class Records {
  readonly storage: Storage;
  readonly #notify: (message: string) => void;
  readonly #told = new Set<string>();
  #writing = Promise.resolve();

  constructor(storage: Storage, notify: (message: string) => void) {
    this.storage = storage;
    this.#notify = notify;
  }

  #tell(message: string, topic = message): void {
    if (this.#told.size < this.#told.add(topic).size) this.#notify(message);
  }

  #failed(doing: string, error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    this.#tell(`Your games cannot be ${doing} (${cause}). You can play on without.`, 'failure');
  }

  /** Writes happen in the order asked, and never throw. */
  write(change: (storage: Storage) => Promise<void>): Promise<void> {
    this.#writing = this.#writing
      .then(() => change(this.storage))
      .catch((error: unknown) => this.#failed('saved', error));
    return this.#writing;
  }

  /** Throws if the storage cannot be read. */
  async load(): Promise<History> {
    await this.#writing;
    return (await import('./load.ts')).loadHistory(this.storage, (message) => this.#tell(message));
  }

  /** For screens that should go on without. */
  async loadOrEmpty(): Promise<History> {
    return this.load().catch((error: unknown) => {
      this.#failed('read', error);
      return { finished: [], unfinished: [] };
    });
  }

  begin(game: GameOf, origin: Origin): Sitting {
    return new Sitting(this, game, freshRecord(game, origin));
  }

  /** Opens a game on record, finished or not. */
  reopen(record: GameRecord): Sitting {
    return new Sitting(this, gameOf(record), record);
  }

  /** Begins a game, unless it is a daily puzzle with a try still open: then that goes on. */
  async beginOrResume(game: GameOf, origin: Origin): Promise<Sitting> {
    const { unfinished } = game.daily ? await this.loadOrEmpty() : { unfinished: [] };
    const open = unfinished.findLast(
      (record) => record.game === game.name && record.daily === game.daily && record.origin === 'daily',
    );
    return open ? this.reopen(open) : this.begin(game, origin);
  }
}

function freshRecord(game: GameOf, origin: Origin): GameRecord {
  const now = Date.now();
  const key = now.toString(36) + Math.random().toString(36).slice(2, 12);
  const times = { firstDay: localDate(), lastDay: localDate(), started: now, updated: now };
  const daily = game.daily && { daily: game.daily };
  return {
    format: RECORD_FORMAT,
    key,
    game: game.name,
    puzzle: game.id,
    moves: [],
    assisted: false,
    status: 'playing',
    origin,
    ...daily,
    ...times,
  };
}

/** A game being played, and its record. Call `save` after anything that may have changed the game. */
export class Sitting {
  readonly game: GameOf;
  readonly #records: Records;
  #record: GameRecord;

  constructor(records: Records, game: GameOf, record: GameRecord) {
    this.#records = records;
    this.game = game;
    this.#record = record;
  }

  get record(): GameRecord {
    return this.#record;
  }

  /** Whether the game is over, may count, and has no skill on record yet. */
  get wantsRating(): boolean {
    const { status, origin, skill, moves } = this.#record;
    return status !== 'playing' && mayCount(origin) && skill === undefined && moves.length > 0;
  }

  save(): Promise<void> {
    const { moves, assisted, status, result, name } = this.game;
    const earlier = this.#record;
    if (`${[moves, assisted, status]}` === `${[earlier.moves, earlier.assisted, earlier.status]}`)
      return Promise.resolve();
    // A result stands. Going back into a finished game is a new try.
    const base = earlier.status === 'playing' ? earlier : freshRecord(this.game, 'retry');
    const tally = result && { tally: kindOf(name).wording.tally.of(result) };
    const record = {
      ...base,
      moves,
      assisted,
      status,
      lastDay: localDate(),
      updated: Math.max(Date.now(), earlier.updated + 1),
      ...tally,
    };
    this.#record = record;
    return this.#records.write(async (storage) => {
      if (status === 'playing') return storage.writeUnfinished(record.key, JSON.stringify(record));
      // In this order, so that a crash between the two leaves a stale copy rather than none.
      await storage.appendLog([JSON.stringify(record)]);
      await storage.removeUnfinished(record.key);
    });
  }

  /** Adds a review's scores to the finished game that it is of. */
  async rate({ skill, luck, moves }: Review): Promise<void> {
    if (!this.wantsRating || `${moves.map(({ move }) => move)}` !== `${this.#record.moves}`) return;
    const record = { ...this.#record, skill, luck };
    this.#record = record;
    await this.#records.write((storage) => storage.appendLog([JSON.stringify(record)]));
  }
}
