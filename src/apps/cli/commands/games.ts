import { type Command, Option } from 'commander';
import { GAME_NAMES, type GameName, kindOf } from '../../../games/index.ts';
import { COMMON_OPTIONS, newGame, openPuzzle } from '../../../games/open.ts';
import { originOf } from '../../../records/record.ts';
import type { Records, Sitting } from '../../../records/records.ts';
import { openRecords } from '../file-storage.ts';
import { addFlags, examples, type Flags, optionsFrom } from '../flags.ts';
import { openFullScreen } from '../full-screen.ts';
import { playForBot } from '../line/bot.ts';
import { withKeyboard } from '../line/keyboard.ts';
import { playInLines } from '../line/play.ts';
import { screenFor } from '../line/screens/index.ts';
import { latestGame } from './latest.ts';

function addPlayFlags(command: Command, games: GameName[]): Command {
  for (const name of games) addFlags(command, screenFor(name).displayFlags ?? {});
  return command
    .option(
      '--review',
      'at the end, grade each move, and show what was skill and what was luck (in full screen, press *)',
    )
    .option('--tui', 'play in full screen')
    .option('--no-save', 'store nothing')
    .addOption(new Option('--json', 'for bots: read moves, and print a line of JSON for each').conflicts('tui'));
}

const saves = (flags: Flags) => Boolean(flags.save && !flags.json);

/** Plays the game that `open` gives, in the face that the flags ask for. */
async function play(flags: Flags, open: (records: Records) => Promise<Sitting>): Promise<void> {
  if (flags.tui) return openFullScreen(saves(flags), open);
  const sitting = await open(openRecords(saves(flags)));
  await withKeyboard(async (keyboard) => {
    await (flags.json
      ? playForBot(sitting.game, keyboard, Boolean(flags.review))
      : playInLines(sitting, keyboard, flags));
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
    const deal = async (records: Records, chosen: Flags) =>
      records.beginOrResume(await newGame(name, chosen), originOf(name, chosen));
    const { host } = screen;
    if (!host || flags.json || flags.tui || options.daily) return play(flags, (records) => deal(records, options));
    const records = openRecords(saves(flags));
    await withKeyboard((keyboard) =>
      host(options, keyboard, {
        deal: (chosen) => deal(records, chosen),
        play: (sitting, closing) => playInLines(sitting, keyboard, flags, closing),
      }),
    );
  });
}

export function addGameCommands(program: Command): void {
  for (const name of GAME_NAMES) addGameCommand(program, name);

  addPlayFlags(program.command('play'), GAME_NAMES)
    .description('open a shared puzzle')
    .argument('<id>', 'its ID or its link; /id shows the ID during a game')
    .addHelpText('after', examples('play hb1c-6dt595j47q5hctgvpjbb87d0m8'))
    .action((id: string, flags: Flags) =>
      play(flags, async (records) => records.begin(await openPuzzle(id), 'shared')),
    );

  addPlayFlags(program.command('resume'), GAME_NAMES)
    .description('go on with the last unfinished game')
    .argument('[game]', 'of this game only')
    .addHelpText('after', examples('resume', 'resume cryptoquote --tui'))
    .action((name: string | undefined, flags: Flags) =>
      play(flags, async (records) =>
        records.reopen(await latestGame(saves(flags) ? records : openRecords(), 'unfinished', name)),
      ),
    );
}
