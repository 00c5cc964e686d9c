import type { Command } from 'commander';
import { kindOf } from '../../../games/index.ts';
import { printOptionsOf } from '../../../print/options.ts';
import { PRINTABLE_GAMES } from '../../../print/sheets/index.ts';
import { addFlags, examples } from '../flags.ts';

export function addPrintCommands(program: Command): void {
  const printers = program
    .command('print')
    .description('make a worksheet of pencil puzzles, as a PDF')
    .addHelpText(
      'after',
      examples('print wordguess --words spelling.xlsx --versions 2 --out week3.pdf', 'print codebreaker --help'),
    );
  for (const name of PRINTABLE_GAMES) {
    addFlags(printers.command(name).requiredOption('--out <file>', 'the PDF to write'), printOptionsOf(name))
      .description(`a worksheet of ${kindOf(name).wording.title}`)
      .option('--key-out <file>', 'put the answer key in a PDF of its own')
      .option('--force', 'replace files that exist')
      .option('--json', 'also print { game, out, keyOut?, pages, puzzles }')
      .addHelpText('after', examples(`print ${name} --level easy --count 6 --paper letter --out sheet.pdf`))
      .action(async (flags) => (await import('./print-action.ts')).printWorksheet(name, flags));
  }
}
