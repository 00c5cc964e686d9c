// `npm run bench` runs every part; `npm run bench -- startup` only those named. docs/figures.md explains them.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { missedTargets } from './report.ts';

const PARTS = {
  codebreaker: () => import('./codebreaker.ts'),
  best: () => import('./best.ts'),
  wordguess: () => import('./wordguess.ts'),
  cryptograms: () => import('./cryptograms.ts'),
  uno: () => import('./uno.ts'),
  print: () => import('./print.ts'),
  records: () => import('./records.ts'),
  fairness: () => import('./fairness.ts'),
  lists: () => import('./lists.ts'),
  startup: () => import('./startup.ts'),
  'full-screen': () => import('./full-screen.ts'),
  web: () => import('./web.ts'),
  strategy: () => import('./strategy.ts'),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cryptograms: { type: 'string' },
    mikemag: { type: 'string' },
    mmstrat: { type: 'string' },
    deals: { type: 'string' },
  },
});

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const names = (positionals.length > 0 ? positionals : Object.keys(PARTS)) as (keyof typeof PARTS)[];
const [only] = names;
if (only && names.length === 1) {
  console.log(only);
  const part: { run(settings: Record<string, string | undefined>): Promise<void> } = await PARTS[only]();
  await part.run(values);
  process.exitCode = missedTargets() > 0 ? 1 : 0;
} else {
  // Each part has a process of its own, so that none inherits another's memory or warm caches.
  const settings = Object.entries(values).map(([name, value]) => `--${name}=${value}`);
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, import.meta.filename, name, ...settings], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
