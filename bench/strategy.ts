// `hunchbox strategy` against the published totals, and against two C++ solvers if their commands are given:
//   --mikemag COMMAND  mikemag/Mastermind. It is given `PEGS SYMBOLS METHOD`, and builds that tree from the opening below.
//   --mmstrat COMMAND  mmstrat, of widmaN/mastermind-strategy. It is given nothing, and finds the 4 × 6 optimum.
// Each runs on one thread, and prints the total of guesses somewhere in its output.
import { join } from 'node:path';
import { cpuTime, ENVIRONMENT, type Metered, PROGRAM } from './processes.ts';
import { median, report } from './report.ts';

interface Tree {
  pegs: number;
  symbols: number;
  method: 'knuth' | 'parts' | 'optimal';
  first?: string;
  /** The published sum of guesses over every code. */
  total: number;
}

const WITHOUT_PEER: Tree[] = [
  { pegs: 4, symbols: 6, method: 'knuth', first: '1122', total: 5801 },
  { pegs: 4, symbols: 6, method: 'parts', first: '1123', total: 5668 },
  { pegs: 3, symbols: 6, method: 'optimal', total: 854 },
  { pegs: 4, symbols: 7, method: 'optimal', total: 11_228 },
];
const SCALAR = { pegs: 5, symbols: 8, method: 'parts', first: '11223', total: 181_834 } satisfies Tree;
const WITH_PEER: Tree[] = [
  { pegs: 5, symbols: 8, method: 'knuth', first: '11223', total: 183_775 },
  SCALAR,
  { pegs: 6, symbols: 6, method: 'knuth', first: '111234', total: 248_146 },
  { pegs: 6, symbols: 6, method: 'parts', first: '112233', total: 244_179 },
];
const OPTIMUM: Tree = { pegs: 4, symbols: 6, method: 'optimal', total: 5625 };

const nameOf = ({ pegs, symbols, method }: Tree) => `${pegs} × ${symbols} ${method}`;

const node = (...args: string[]) => cpuTime('', [process.execPath, ...args], ENVIRONMENT);

function hunchbox({ pegs, symbols, method, first }: Tree): Metered {
  const size = ['--pegs', `${pegs}`, '--symbols', `${symbols}`];
  return node(PROGRAM, 'strategy', ...size, '--method', method, ...(first ? ['--first', first] : []), '--json');
}

/** A rival's time counts only if it reached the same total. */
function checked(tree: Tree, rival: string, result: Metered): Metered {
  if (result.output.match(/\d+/g)?.includes(`${tree.total}`)) return result;
  throw new Error(`${rival} should total ${tree.total} on ${nameOf(tree)}, but printed: ${result.output}`);
}

/** Runs each command `runs` times, turn about so that all meet the same load. One that is absent has no results. */
function turnAbout(runs: number, commands: ((() => Metered) | undefined)[]): Metered[][] {
  const rounds = Array.from({ length: runs }, () => commands.map((command) => command?.()));
  return commands.map((_, index) => rounds.flatMap((round) => round[index] ?? []));
}

const medianTime = (results: Metered[]) => median(results.map(({ seconds }) => seconds));

/** Reports our total, which must be the published one in every run, and our time, which it returns. */
function reportOurs(tree: Tree, results: Metered[]): number {
  const totals = results.map(({ output }) => Number(JSON.parse(output).total));
  const total = totals.find((found) => found !== tree.total) ?? tree.total;
  report(`${nameOf(tree)}: total`, total, 'guesses', { atLeast: tree.total, atMost: tree.total });
  const time = medianTime(results);
  report(`${nameOf(tree)}: CPU time`, time, 's');
  return time;
}

function compare(tree: Tree, ours: number, rival: string, theirs: number, atMost?: number): void {
  report(`${nameOf(tree)}: CPU time of ${rival}`, theirs, 's');
  report(`${nameOf(tree)}: against ${rival}`, ours / theirs, '×', { atMost });
}

function timeTree(tree: Tree, mikemag: string | undefined): void {
  const size = [`${tree.pegs}`, `${tree.symbols}`];
  const peer = mikemag ? () => checked(tree, 'mikemag', cpuTime(mikemag, [...size, tree.method])) : undefined;
  const [results = [], peerResults = []] = turnAbout(3, [() => hunchbox(tree), peer]);
  const ours = reportOurs(tree, results);
  if (peer) {
    compare(tree, ours, 'mikemag', medianTime(peerResults), 0.5);
  } else if (tree === SCALAR) {
    // One run is enough: it is slow, and has no target.
    const loop = node(...process.execArgv, join(import.meta.dirname, 'scalar-tree.ts'), ...size, SCALAR.first);
    compare(tree, ours, 'a scalar loop', checked(tree, 'The scalar loop', loop).seconds);
  }
}

function timeOptimum(mmstrat: string | undefined): void {
  const peer = mmstrat ? () => checked(OPTIMUM, 'mmstrat', cpuTime(mmstrat, [])) : undefined;
  const [results = [], peerResults = [], starts = []] = turnAbout(7, [
    () => hunchbox(OPTIMUM),
    peer,
    () => node(PROGRAM, 'strategy', '--pegs', '1', '--symbols', '2'),
  ]);
  const ours = reportOurs(OPTIMUM, results);
  const startUp = medianTime(starts);
  report(`${nameOf(OPTIMUM)}: start-up (the CPU time of 1 × 2)`, startUp, 's');
  if (!peer) return;
  const theirs = medianTime(peerResults);
  compare(OPTIMUM, ours, 'mmstrat', theirs, 2);
  report(`${nameOf(OPTIMUM)}: against mmstrat, less start-up`, (ours - startUp) / theirs, '×', { atMost: 2 });
}

export async function run(settings: Record<string, string | undefined>): Promise<void> {
  for (const tree of WITHOUT_PEER) reportOurs(tree, [hunchbox(tree)]);
  timeOptimum(settings.mmstrat);
  for (const tree of WITH_PEER) timeTree(tree, settings.mikemag);
}
