import type { Command } from 'commander';
import { examples } from '../flags.ts';

const actions = () => import('./records-actions.ts');

export function addRecordCommands(program: Command): void {
  const add = (usage: string, about: string, json: string, example: string) =>
    program.command(usage).description(about).option('--json', `print ${json}`).addHelpText('after', examples(example));

  add('review [game]', 'review the last finished game', '{ game, id, moves, skill, luck }', 'review uno').action(
    async (game, flags) => (await actions()).review(game, flags),
  );
  add('stats', 'show statistics and streaks', '{ games }', 'stats').action(async (flags) =>
    (await actions()).stats(flags),
  );
  add('export <file>', 'write all your games to a file', '{ games }', 'export my-games.json')
    .option('--force', 'replace a file that is not an earlier export')
    .action(async (path, flags) => (await actions()).exportTo(path, flags));
  add('import <file>', 'add the games of an export', '{ added, known }', 'import my-games.json').action(
    async (path, flags) => (await actions()).importFrom(path, flags),
  );
}
