import { Argument, type Command } from 'commander';
import type { QuoteEntry, WordEntry } from '../../../engine/entries.ts';
import { count } from '../../../engine/text.ts';
import { examples, type Flags } from '../flags.ts';
import type { ListKind } from '../list-files.ts';
import { print, printJson } from '../output.ts';

function describe(entry: WordEntry | QuoteEntry): string {
  if ('word' in entry) return entry.clue ? `${entry.word.padEnd(16)}  clue: ${entry.clue}` : entry.word;
  return `${entry.text}${entry.author ? `\n  by: ${entry.author}` : ''}`.replaceAll('\n', '\n    ');
}

async function check(kind: ListKind, path: string, { json }: Flags): Promise<void> {
  const reading = await (await import('../list-files.ts')).readListFile(kind, path);
  if (json) return printJson(reading);
  const { entries, skipped, notes } = reading;
  const lines = [
    ...entries.map((entry) => `  ${describe(entry)}`),
    '',
    `Read ${count(entries.length, kind === 'words' ? 'word' : 'quotation')}.`,
    ...notes,
    ...skipped.map(({ line, reason }) => `Skipped line ${line}: ${reason}.`),
  ];
  print(lines.join('\n'));
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('show how a word list or a file of quotations is read')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(['words', 'quotes']))
    .argument('<file>', 'plain text, CSV, TSV or .xlsx')
    .option('--json', 'print { entries, skipped, notes }')
    .addHelpText('after', examples('check words spelling.xlsx', 'check quotes sayings.txt --json'))
    .action(check);
}
