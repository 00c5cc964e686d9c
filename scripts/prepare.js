// Installs the build tools if they are missing, then builds whatever is out of date.
// Plain JavaScript, because on a fresh clone there is nothing yet to run TypeScript with.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function run(command, args, shell = false) {
  // Progress goes to standard error, so that `npm pack --json` and piped games keep a clean output.
  const { status } = spawnSync(command, args, { cwd: root, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// `npm install -g` from a git URL runs this without devDependencies, and with npm's global settings in the environment.
if (!existsSync(join(root, 'node_modules', 'tsx'))) {
  const install = ['ci', '--global=false', '--prefix', '.', '--include=dev', '--ignore-scripts'];
  run('npm', install, process.platform === 'win32');
}
run(process.execPath, ['--import', 'tsx', 'scripts/build/index.ts', ...process.argv.slice(2)]);
