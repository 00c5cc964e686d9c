import type { Command } from 'commander';
import { GAME_NAMES, type GameName, kindOf } from '../../../games/index.ts';
import { COMMON_OPTIONS, type GameOf, newGame, openPuzzle } from '../../../games/open.ts';
import { addFlags, examples, type Flags, optionsFrom } from '../flags.ts';
import { playForBot } from '../line/bot.ts';
import { withKeyboard } from '../line/keyboard.ts';
import { playInLines } from '../line/play.ts';
import { screenFor } from '../line/screens/index.ts';

function addPlayFlags(command: Command, games: GameName[]): Command {
  for (const name of games) addFlags(command, screenFor(name).displayFlags ?? {});
  return command
    .option('--review', 'at the end, grade each move, and show what was skill and what was luck')
    .option('--json', 'for bots: read moves, and print a line of JSON for each');
}

function play(game: GameOf, flags: Flags): Promise<void> {
  return withKeyboard(async (keyboard) => {
    await (flags.json ? playForBot(game, keyboard, Boolean(flags.review)) : playInLines(game, keyboard, flags));
  });
}

function addGameCommand(program: Command, name: GameName): void {
  const kind = kindOf(name);
  const screen = screenFor(name);
  const specs = { ...kind.options, ...COMMON_OPTIONS };
  const command = program.command(name).description(`${kind.wording.title}: ${kind.wording.tagline.toLowerCase()}`);
  if (screen.argument) command.argument(screen.argument.name, screen.argument.about);
  addPlayFlags(addFlags(command, specs), [name]).addHelpText('after', examples(...screen.examples));

  command.action(async () => {
    const flags = command.opts();
    const [typed] = command.args;
    const options = {
      ...(await optionsFrom(flags, specs)),
      ...(typed !== undefined && screen.argument?.options(typed)),
    };
    const { host } = screen;
    if (!host || flags.json) return play(await newGame(name, options), flags);
    await withKeyboard((keyboard) =>
      host(options, keyboard, (game, closing) => playInLines(game, keyboard, flags, closing)),
    );
  });
}

export function addGameCommands(program: Command): void {
  for (const name of GAME_NAMES) addGameCommand(program, name);
  addPlayFlags(program.command('play'), GAME_NAMES)
    .description('open a shared puzzle')
    .argument('<id>', 'its ID or its link; /id shows the ID during a game')
    .addHelpText('after', examples('play hb1c-6dt595j47q5hctgvpjbb87d0m8'))
    .action(async (id: string, flags: Flags) => play(await openPuzzle(id), flags));
}
