import { Command } from 'commander';
import { cleanLine } from '../../engine/text.ts';
import { version } from '../../version.ts';
import { addCheckCommand } from './commands/check.ts';
import { addGameCommands } from './commands/games.ts';
import { addSolveCommands } from './commands/solve.ts';
import { addStrategyCommand } from './commands/strategy.ts';
import { examples } from './flags.ts';
import { warn } from './output.ts';

export function makeProgram(): Command {
  const program = new Command('hunchbox')
    .description('Four classic solo games, with fair puzzles and a coach that never peeks.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(cleanLine(message.replace(/^error: /, '')).slice(0, 300)) })
    .addHelpText('after', examples('wordguess', 'codebreaker --level easy', 'cryptoquote --help'));
  addGameCommands(program);
  addSolveCommands(program);
  addStrategyCommand(program);
  addCheckCommand(program);
  return program;
}
