#!/usr/bin/env node
import { CommanderError } from 'commander';
import { HunchboxError } from '../../engine/errors.ts';
import { cleanLine } from '../../engine/text.ts';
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

const program = makeProgram();
if (process.argv.length === 2) program.outputHelp();
else
  program.parseAsync().catch((error: unknown) => {
    process.exitCode = report(error);
  });
