import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { againstBareNode, ENVIRONMENT, PROGRAM } from './processes.ts';
import { report } from './report.ts';

const CTRL_C = '\x03';

/** The last words of each first frame. */
const FIRST_FRAMES = { '--tui': 'Quit', 'codebreaker --tui': 'Give up' };

/** Milliseconds until `lastWords` are drawn, in a pseudo-terminal from util-linux's `script`, whose start counts too. */
async function timeFirstFrame(args: string, lastWords: string): Promise<number> {
  const env = { ...ENVIRONMENT, PATH: process.env.PATH, TERM: 'xterm-256color', NODE: process.execPath, PROGRAM };
  const started = performance.now();
  const child = spawn('script', ['-qec', `exec "$NODE" "$PROGRAM" ${args}`, '/dev/null'], { env, timeout: 20_000 });
  let output = '';
  let drawn: number | undefined;
  child.stdout.on('data', (chunk: Buffer) => {
    output += chunk;
    if (drawn || !output.includes(lastWords)) return;
    drawn = performance.now();
    child.stdin.write(CTRL_C);
  });
  await once(child, 'close');
  if (!drawn) throw new Error(`hunchbox ${args} drew no frame. This part needs util-linux's script.\n${output}`);
  return drawn - started;
}

export async function run(): Promise<void> {
  for (const [args, lastWords] of Object.entries(FIRST_FRAMES)) {
    const ratio = await againstBareNode(() => timeFirstFrame(args, lastWords));
    report(`${args}: first frame`, ratio, '× node -e 0', { atMost: 10 });
  }
}
