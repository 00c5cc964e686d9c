import type { Command } from 'commander';
import { checkOptions, type OptionSpecs } from '../../../engine/options.ts';
import { count, grouped } from '../../../engine/text.ts';
import { METHODS, type Method } from '../../../games/codebreaker/coach/methods.ts';
import type { Tree } from '../../../games/codebreaker/coach/strategy.ts';
import { codeCount, LEVEL_OPTIONS, type LevelOptions, levelFrom } from '../../../games/codebreaker/levels.ts';
import { codeFrom } from '../../../games/codebreaker/puzzles.ts';
import { addFlags, examples } from '../flags.ts';
import { print, printJson } from '../output.ts';

interface StrategyFlags extends Pick<LevelOptions, 'level' | 'pegs' | 'symbols'> {
  method?: Method;
  first?: string;
  tree?: boolean;
  json?: boolean;
}

const FLAGS: OptionSpecs<StrategyFlags> = {
  level: { ...LEVEL_OPTIONS.level, about: 'the size of a named level' },
  pegs: LEVEL_OPTIONS.pegs,
  symbols: LEVEL_OPTIONS.symbols,
  method: { type: 'choice', choices: METHODS, about: 'how each guess is chosen (entropy unless given)' },
  first: { type: 'text', placeholder: 'code', about: 'the opening guess' },
  tree: { type: 'flag', about: 'print every guess of the strategy' },
  json: { type: 'flag', about: 'print { total, worst, first, tree? }' },
};

function outline({ guess, next = {} }: Tree, label: string, indent: string): string[] {
  return [
    `${indent}${label}${guess}`,
    ...Object.entries(next).flatMap(([answer, tree]) => outline(tree, `${answer}: `, `${indent}  `)),
  ];
}

async function run(flags: StrategyFlags): Promise<void> {
  checkOptions(FLAGS, flags);
  const { pegs, symbols } = levelFrom(flags);
  const task = { size: { pegs, symbols }, method: flags.method ?? 'entropy', tree: flags.tree ?? false };
  const first = flags.first === undefined ? undefined : codeFrom(flags.first, task.size, 'first guess');
  const [{ findStrategy }, { withProgress }] = await Promise.all([
    import('../../../games/codebreaker/coach/strategy.ts'),
    import('../progress.ts'),
  ]);
  const delegate = task.method === 'best' ? (await import('../strategy-threads.ts')).onThreads : undefined;
  const strategy = await withProgress('Searching', (onProgress) => findStrategy(task, first, { onProgress, delegate }));
  if (flags.json) return printJson(strategy);

  if (strategy.tree) print(outline(strategy.tree, '', '').join('\n'));
  const codes = codeCount(task.size);
  print(`${count(pegs, 'peg')}, ${symbols} symbols, method ${task.method}, opening ${strategy.first}`);
  print(
    `Total: ${grouped(strategy.total)} guesses for ${grouped(codes)} codes, ${(strategy.total / codes).toFixed(4)} on average`,
  );
  print(`Worst: ${strategy.worst}`);
}

export function addStrategyCommand(program: Command): void {
  addFlags(program.command('strategy'), FLAGS)
    .description('work out a whole Codebreaker strategy')
    .addHelpText(
      'after',
      examples('strategy --method optimal', 'strategy --pegs 5 --symbols 8 --method knuth --first 11223'),
    )
    .action(run);
}
