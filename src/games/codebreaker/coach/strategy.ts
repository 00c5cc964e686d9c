import { badOption } from '../../../engine/errors.ts';
import { grouped } from '../../../engine/text.ts';
import { codeCount, type Size } from '../levels.ts';
import { type CodeSet, type Effort, Kernel, type Packed, type Part, type Plan, pack, unpack } from './kernel.ts';
import type { Method } from './methods.ts';

/** A guess, and what to do after each answer to it, keyed `exact,near`. */
export interface Tree {
  guess: string;
  next?: Record<string, Tree>;
}

export interface Strategy {
  /** Guesses summed over every code. */
  total: number;
  worst: number;
  tree?: Tree;
}

export interface Task {
  size: Size;
  method: Method;
  /** Whether to keep the tree, which is large. */
  tree: boolean;
}

/** Works out the strategies for several sets, perhaps on other threads. */
export type Delegate = (task: Task, sets: CodeSet[], onFound: (codes: number) => void) => Promise<Strategy[]>;

const MOST_CODES = 1_000_000;
/** By pegs: the most symbols for which the exact search ends within a minute or so. */
const MOST_SYMBOLS_FOR_OPTIMAL = [0, 15, 15, 15, 8, 5, 3, 3, 2];

function checkTask({ size, method }: Task): void {
  if (codeCount(size) > MOST_CODES) {
    throw badOption(
      `A whole strategy is limited to ${grouped(MOST_CODES)} codes, and this size has ${grouped(codeCount(size))}.`,
    );
  }
  const most = MOST_SYMBOLS_FOR_OPTIMAL[size.pegs] ?? 0;
  if (method === 'optimal' && size.symbols > most) {
    throw badOption(
      `With ${size.pegs} pegs, optimal is limited to ${most} symbols: more would take too long. Try best.`,
    );
  }
}

const isSolvable = ({ pegs, symbols }: Size) => symbols <= (MOST_SYMBOLS_FOR_OPTIMAL[pegs] ?? 0);

/** The look-ahead of `best`. A tree's cost grows with the square of the codes, so the widths shrink to match. */
function lookAhead(size: Size, setSize: number): Effort {
  const room = Math.min(4, (3 * 46_656 ** 2) / codeCount(size) ** 2);
  const width = (base: number) => Math.max(1, Math.round(base * room));
  if (setSize <= (room >= 2 ? 24 : 16) && room >= 0.5) return {};
  if (setSize <= 60) return { widths: [width(60), room >= 0.5 ? 3 : 1] };
  return setSize <= 400 ? { widths: [width(60), room >= 2 ? 3 : 1] } : { widths: [width(30), 1] };
}

/** Builds trees with one kernel, so that they share its memo. */
export class Planner {
  readonly kernel: Kernel;
  readonly #task: Task;

  static async create(task: Task): Promise<Planner> {
    const searches = task.method === 'optimal' || task.method === 'best';
    return new Planner(task, await Kernel.create(task.size, searches ? (codeCount(task.size) > 1296 ? 22 : 17) : 0));
  }

  private constructor(task: Task, kernel: Kernel) {
    this.#task = task;
    this.kernel = kernel;
  }

  #choose(codes: CodeSet): Packed {
    const { method, size } = this.#task;
    if (codes.length <= 2) return codes[0] ?? 0;
    if (method !== 'optimal' && method !== 'best') return this.kernel.bestGuesses(codes, method, 1)[0] ?? 0;
    return this.kernel.search(codes, method === 'optimal' ? {} : lookAhead(size, codes.length))?.guess ?? 0;
  }

  /** The strategy for a set. `onFound` is told of each code as its branch is finished. */
  plan(codes: CodeSet, onFound: (codes: number) => void): Strategy {
    const guess = this.#choose(codes);
    const branches = this.branches(codes, guess, onFound);
    return this.join(
      codes,
      guess,
      branches,
      branches.map((branch) => this.plan(branch.codes, onFound)),
    );
  }

  branches(codes: CodeSet, guess: Packed, onFound: (codes: number) => void): Part[] {
    const isLeaf = codes.length === 1 && codes[0] === guess;
    const parts = isLeaf ? [] : this.kernel.partition(codes, guess).filter(({ exact }) => exact < this.#task.size.pegs);
    onFound(codes.length - parts.reduce((sum, part) => sum + part.codes.length, 0));
    return parts;
  }

  join(codes: CodeSet, guess: Packed, branches: Part[], plans: Strategy[]): Strategy {
    const total = plans.reduce((sum, plan) => sum + plan.total, codes.length);
    const worst = 1 + plans.reduce((most, plan) => Math.max(most, plan.worst), 0);
    if (!this.#task.tree) return { total, worst };
    const next = Object.fromEntries(
      branches.map(({ exact, near }, index) => [`${exact},${near}`, plans[index]?.tree as Tree]),
    );
    return { total, worst, tree: { guess: unpack(guess, this.#task.size.pegs), ...(branches.length > 0 && { next }) } };
  }
}

export interface Hooks {
  /** Given the share of the work that is done, from 0 to 1. */
  onProgress?(share: number): void;
  delegate?: Delegate;
}

/** Tries every opening that is not a relabelling of another, the likeliest first. */
function optimalOpening(kernel: Kernel, codes: CodeSet, { onProgress }: Hooks): Packed {
  const openings = kernel.bestGuesses(codes, 'estimate', 200);
  let best: Plan | undefined;
  for (const [index, opening] of openings.entries()) {
    best = kernel.search(codes, { bound: best?.guesses }, opening) ?? best;
    onProgress?.((index + 1) / (openings.length + 1));
  }
  return best?.guess ?? 0;
}

function openingFor({ method }: Task, kernel: Kernel, codes: CodeSet, hooks: Hooks): Packed {
  if (method === 'optimal') return optimalOpening(kernel, codes, hooks);
  if (method !== 'best') return kernel.bestGuesses(codes, method, 1)[0] ?? 0;
  return kernel.search(codes, { widths: [codes.length > 200_000 ? 1 : 4, 1] })?.guess ?? 0;
}

/** A whole strategy, found by search. `first` fixes its opening. */
export async function findStrategy(
  asked: Task,
  first?: string,
  hooks: Hooks = {},
): Promise<Strategy & { first: string }> {
  checkTask(asked);
  const task: Task = asked.method === 'best' && isSolvable(asked.size) ? { ...asked, method: 'optimal' } : asked;
  const planner = await Planner.create(task);
  const { codes } = planner.kernel.fitting({ history: [], revealed: [] }, codeCount(task.size));
  const opening = first ? pack(first) : openingFor(task, planner.kernel, codes, hooks);

  let found = 0;
  const onFound = (more: number) => {
    found += more;
    if (first || task.method !== 'optimal') hooks.onProgress?.(found / codes.length);
  };
  const branches = planner.branches(codes, opening, onFound);
  const sets = branches.map((branch) => branch.codes);
  const plans =
    task.method === 'best' && hooks.delegate
      ? await hooks.delegate(task, sets, onFound)
      : sets.map((set) => planner.plan(set, onFound));
  return { ...planner.join(codes, opening, branches, plans), first: unpack(opening, task.size.pegs) };
}
