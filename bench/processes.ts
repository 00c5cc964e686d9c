import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median } from './report.ts';

export const PROGRAM = resolve('dist/cli/hunchbox.js');

export const scratch = mkdtempSync(join(tmpdir(), 'hunchbox-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Empty, but for what keeps the benchmark away from the player's own records. */
export const ENVIRONMENT = { HUNCHBOX_HOME: join(scratch, 'home') };

/** Runs Node, and gives the milliseconds until `prompt` is printed or, with no prompt, until it exits. */
export async function timeNode(args: string[], prompt?: string): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env: ENVIRONMENT, stdio: ['pipe', 'pipe', 'inherit'] });
  let prompted: number | undefined;
  child.stdout.on('data', (chunk: Buffer) => {
    if (!prompt || !chunk.includes(prompt)) return;
    prompted ??= performance.now();
    child.stdin.end();
  });
  const [status] = await once(child, 'close');
  if (status !== 0 || (prompt && !prompted)) throw new Error(`node ${args.join(' ')} failed.`);
  return (prompted ?? performance.now()) - started;
}

/** The median of `time` over the median of `node -e 0`, run turn about so that both meet the same load. */
export async function againstBareNode(time: () => Promise<number>, runs = 21): Promise<number> {
  const bare: number[] = [];
  const ours: number[] = [];
  for (let run = 0; run < runs; run++) {
    bare.push(await timeNode(['-e', '0']));
    ours.push(await time());
  }
  return median(ours) / median(bare);
}

/** The peak resident memory, in MB, of a run of Node. */
export async function peakMemory(args: string[], prompt?: string): Promise<number> {
  const file = join(scratch, 'memory');
  const hook = `process.on('exit', () => process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)))`;
  await timeNode(['--import', `data:text/javascript,${encodeURIComponent(hook)}`, ...args], prompt);
  return Number(readFileSync(file, 'utf8')) / 1024;
}

export interface Metered {
  output: string;
  seconds: number;
}

/**
 * Runs a shell command with `args` after it, and gives what it printed and its CPU time: user and system, of every
 * thread and child. Node cannot ask that of a child, and Bash's `times` tells it to the millisecond.
 */
export function cpuTime(command: string, args: string[], env: NodeJS.ProcessEnv = process.env): Metered {
  const script = `(${command} "$@") && times >&3`;
  const { error, status, output } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  if (error) throw error;
  const [, printed, complaints, times] = output;
  // The first line is the shell's own time, and the second its children's, as in `0m1.250s 0m0.016s`.
  const parts = [...(times?.split('\n')[1] ?? '').matchAll(/(\d+)m(\d+)[.,](\d+)s/g)];
  if (status !== 0 || parts.length !== 2)
    throw new Error(`${[command, ...args].join(' ').trim()} failed.\n${complaints}`);
  return {
    output: printed ?? '',
    seconds: parts.reduce(
      (sum, [, minutes, whole, fraction]) => sum + 60 * Number(minutes) + Number(`${whole}.${fraction}`),
      0,
    ),
  };
}
