import { type Cancellable, cancellably } from '../engine/coach.ts';
import { checkOption } from '../engine/options.ts';

const solvers = {
  wordguess: () => import('./wordguess/coach/solve.ts'),
  cryptoquote: () => import('./cryptoquote/coach/solve.ts'),
  codebreaker: () => import('./codebreaker/coach/solve.ts'),
};

/** The games that `solve` takes. */
export type SolvableName = keyof typeof solvers;
type Solver<Name extends SolvableName> = Awaited<ReturnType<(typeof solvers)[Name]>>['solve'];

/** Solves a puzzle from elsewhere, or gives its next move. Throws a `HunchboxError` if the question makes no sense. */
export async function solve<Name extends SolvableName>(
  name: Name,
  question: Parameters<Solver<Name>>[0],
  cancel: Cancellable = {},
): Promise<Awaited<ReturnType<Solver<Name>>>> {
  checkOption('game to solve', { type: 'choice', choices: Object.keys(solvers) }, name);
  const solver: { solve(question: unknown, cancel: Cancellable): Promise<unknown> } = await solvers[name]();
  return (await cancellably(cancel, () => solver.solve(question, cancel))) as Awaited<ReturnType<Solver<Name>>>;
}
