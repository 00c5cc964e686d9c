#!/usr/bin/env node
import { CommanderError } from 'commander';
import { HunchboxError } from '../../engine/errors.ts';
import { cleanLine } from '../../engine/text.ts';
import { canFillScreen, openFullScreen } from './full-screen.ts';
import { warn } from './output.ts';
import { makeProgram } from './program.ts';

const WRONG_USAGE = 2;

function report(error: unknown): number {
  // Commander has already printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  warn(cleanLine(error instanceof Error ? error.message : String(error)));
  return error instanceof HunchboxError ? WRONG_USAGE : 1;
}

// The reader of the output has gone, as with `| head`: there is nobody left to tell.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
process.on('uncaughtException', (error) => process.exit(report(error)));

async function run(args: string[]): Promise<void> {
  const wantsHome = args.every((arg) => arg === '--tui' || arg === '--no-save');
  if (!wantsHome) await makeProgram().parseAsync();
  else if (canFillScreen() || args.includes('--tui')) await openFullScreen(!args.includes('--no-save'));
  else makeProgram().outputHelp();
}

run(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = report(error);
});
