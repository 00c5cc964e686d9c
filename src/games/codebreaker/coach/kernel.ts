import { lazily, readDataFile } from '../../../engine/data-files.ts';
import type { Size } from '../levels.ts';
import type { CodebreakerView, Row } from '../rules.ts';

/** One hex digit a peg, symbols from 0, the first peg highest: so lower numbers are lower codes. */
export type Packed = number;
export type CodeSet = Uint32Array;

export const pack = (code: string): Packed =>
  [...code].reduce((packed, symbol) => packed * 16 + parseInt(symbol, 16) - 1, 0);
export const unpack = (code: Packed, pegs: number): string => (code + parseInt('1'.repeat(pegs), 16)).toString(16);

/** How guesses are rated, lower being better. The numbers are those of `assembly/measures.ts`. */
const MEASURES = { knuth: 0, parts: 1, entropy: 2, estimate: 3 } as const;
export type Measure = keyof typeof MEASURES;
/** An `estimate` of this much is one guess for one code. */
export const ESTIMATE_UNIT = 64;
const LOSS = 1 << 16;
const UNLIMITED = 2 ** 30 - 1;
const ANSWER_SLOTS = 80;

export interface Effort {
  /** Without it, there is no limit on attempts. */
  attempts?: number;
  /** How many of the likeliest guesses to try first, and at each later turn. Without them, the search is exact. */
  widths?: [first: number, later: number];
  /** Millions of scores after which to give up. */
  budget?: number;
  /** Give up on strategies that need this many guesses or more. */
  bound?: number;
}

/** A strategy's first guess, the guesses that it makes over all the codes, and how many it fails to find in time. */
export interface Plan {
  guess: Packed;
  guesses: number;
  losses: number;
}

/** The codes that give one answer to a guess. */
export interface Part extends Omit<Row, 'guess'> {
  codes: CodeSet;
}

type Routine = (...values: number[]) => number;
type Exports = { memory: WebAssembly.Memory } & Record<'kept' | 'listed' | 'chosen', WebAssembly.Global> &
  Record<
    'setSize' | 'findFitting' | 'partition' | 'beginList' | 'beginScan' | 'rate' | 'scanInsiders' | 'scanOutsiders',
    Routine
  > &
  Record<'clearMemo' | 'costAfter' | 'createMemo' | 'ranOut' | 'search' | 'setEffort' | 'release' | 'reserve', Routine>;

const loadModule = lazily(async () => WebAssembly.compile(await readDataFile('codebreaker.wasm')));

/** Scoring, partitioning and search for one size of game, in WebAssembly SIMD. */
export class Kernel {
  readonly size: Size;
  readonly #wasm: Exports;

  /** The memo of searched sets takes 16 × 2^`memoBits` bytes. */
  static async create({ pegs, symbols }: Size, memoBits = 16): Promise<Kernel> {
    const instance = await WebAssembly.instantiate(await loadModule());
    return new Kernel(instance.exports as Exports, { pegs, symbols }, memoBits);
  }

  private constructor(wasm: Exports, size: Size, memoBits: number) {
    this.size = size;
    this.#wasm = wasm;
    wasm.setSize(size.pegs, size.symbols);
    wasm.createMemo(memoBits);
  }

  /** Counts the codes that fit. `codes` is all of them in order, or an even sample if there are over `most`. */
  fitting(
    { history, revealed }: Pick<CodebreakerView, 'history' | 'revealed'>,
    most: number,
  ): { count: number; codes: CodeSet } {
    const { pegs } = this.size;
    const masks = Array.from({ length: pegs }, () => 0xffff);
    for (const { position, symbol } of revealed) masks[position] = 1 << pack(symbol);
    return this.#lend(
      history.map(({ guess }) => pack(guess)),
      (guesses) => {
        const answers = this.#put(history.map(({ exact, near }) => exact * pegs + exact + near));
        const found = this.#wasm.reserve(most * 4);
        const count = this.#wasm.findFitting(guesses, answers, history.length, this.#put(masks), found, most);
        return { count, codes: this.#words(found, this.#wasm.kept.value).slice() };
      },
    );
  }

  /** The parts that a guess splits a set into, the winning one included. */
  partition(codes: CodeSet, guess: Packed): Part[] {
    const { pegs } = this.size;
    return this.#lend(codes, (set) => {
      const sorted = this.#wasm.reserve(codes.length * 4);
      const sizes = this.#wasm.reserve(ANSWER_SLOTS * 4);
      this.#wasm.partition(set, codes.length, guess, sorted, sizes);
      const words = new Uint32Array(this.#wasm.memory.buffer);
      const parts: Part[] = [];
      for (let answer = 0, start = sorted / 4; answer <= pegs * pegs + pegs; answer++) {
        const size = words[sizes / 4 + answer];
        if (!size) continue;
        const exact = Math.floor(answer / (pegs + 1));
        parts.push({ exact, near: answer % (pegs + 1), codes: words.slice(start, start + size) });
        start += size;
      }
      return parts;
    });
  }

  /** The best guesses of all, best first. Ties go to a guess that could be the code, and then to the lowest. */
  bestGuesses(codes: CodeSet, measure: Measure, most: number): Packed[] {
    return this.rating(codes, measure, () => {
      const list = this.#wasm.reserve(most * 8);
      this.#wasm.beginList(list, most, UNLIMITED);
      this.#wasm.scanInsiders();
      this.#wasm.scanOutsiders();
      return [...this.#words(list, this.#wasm.listed.value * 2).filter((_, index) => index % 2 === 0)];
    });
  }

  /** Lends `use` a function that rates single guesses against the set. It may not call the kernel otherwise. */
  rating<Result>(codes: CodeSet, measure: Measure, use: (rate: (guess: Packed) => number) => Result): Result {
    return this.#lend(codes, (set) => {
      this.#wasm.beginScan(set, codes.length, MEASURES[measure], 0);
      return use(this.#wasm.rate);
    });
  }

  /** The cheapest strategy, or the cheapest that starts with `first`. Undefined if the budget or the bound stopped it. */
  search(
    codes: CodeSet,
    { attempts = 1000, widths: [width, later] = [0, 0], budget, bound = UNLIMITED }: Effort,
    first?: Packed,
  ): Plan | undefined {
    const wasm = this.#wasm;
    // What the memo happens to hold must not decide whether a budget suffices.
    if (budget) wasm.clearMemo();
    wasm.setEffort(later, budget ?? Infinity);
    return this.#lend(codes, (set) => {
      const cost =
        first === undefined
          ? wasm.search(set, codes.length, attempts, bound, width)
          : wasm.costAfter(set, codes.length, first, attempts, bound);
      if (wasm.ranOut() || cost >= bound) return undefined;
      const losses = attempts < 1000 ? Math.floor(cost / LOSS) : 0;
      return { guess: first ?? wasm.chosen.value >>> 0, guesses: cost - losses * LOSS, losses };
    });
  }

  #words(address: number, length: number): Uint32Array {
    return new Uint32Array(this.#wasm.memory.buffer, address, length);
  }

  #put(values: ArrayLike<number>): number {
    const address = this.#wasm.reserve(values.length * 4);
    this.#words(address, values.length).set(values);
    return address;
  }

  /** Copies `values` in for `use`, and then frees them and all that it reserved. */
  #lend<Result>(values: ArrayLike<number>, use: (address: number) => Result): Result {
    const address = this.#put(values);
    try {
      return use(address);
    } finally {
      this.#wasm.release(address);
    }
  }
}
