import { Command } from 'commander';
import { cleanLine } from '../../engine/text.ts';
import { version } from '../../version.ts';
import { addCheckCommand } from './commands/check.ts';
import { addGameCommands } from './commands/games.ts';
import { addPrintCommands } from './commands/print.ts';
import { addRecordCommands } from './commands/records.ts';
import { addSolveCommands } from './commands/solve.ts';
import { addStrategyCommand } from './commands/strategy.ts';
import { addWebCommand } from './commands/web.ts';
import { examples } from './flags.ts';
import { warn } from './output.ts';

export function makeProgram(): Command {
  const program = new Command('hunchbox')
    .description('Four classic solo games, with fair puzzles and a coach that never peeks.')
    .usage('[command] [options]')
    .addHelpText('afterAll', ({ command }) =>
      command.parent
        ? ''
        : '\nWith no command, or with --tui, a terminal opens the full-screen app; --no-save stores nothing.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(cleanLine(message.replace(/^error: /, '')).slice(0, 300)) })
    .addHelpText('after', examples('wordguess --daily', 'codebreaker --level easy', 'cryptoquote --help'));
  addGameCommands(program);
  addRecordCommands(program);
  addSolveCommands(program);
  addStrategyCommand(program);
  addCheckCommand(program);
  addPrintCommands(program);
  addWebCommand(program);
  return program;
}
