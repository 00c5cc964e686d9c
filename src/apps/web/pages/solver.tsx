import { useDeferredValue } from 'react';
import { Switch } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { useWarmWorker } from '../services/coach.ts';
import { useKept } from '../services/use-kept.ts';
import { CodeSolver } from './solver/code-solver.tsx';
import { CryptogramSolver } from './solver/cryptogram-solver.tsx';
import { WordSolver } from './solver/word-solver.tsx';
import './solver/solver.css';

const KINDS = { cryptoquote: 'Cryptogram', wordguess: 'Word', codebreaker: 'Code' };
const SOLVERS = { cryptoquote: CryptogramSolver, wordguess: WordSolver, codebreaker: CodeSolver };

export default function SolverPage() {
  useWarmWorker();
  const [kind, setKind] = useKept<keyof typeof KINDS>('solver', 'cryptoquote');
  const Solver = SOLVERS[useDeferredValue(kind)];
  return (
    <Page title="Solver" subtitle="For a puzzle from elsewhere" hue={kind}>
      <Switch label="Kind of puzzle" choices={KINDS} value={kind} onChange={setKind} />
      <Solver />
    </Page>
  );
}
