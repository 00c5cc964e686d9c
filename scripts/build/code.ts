import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build, type InputOptions, type OutputOptions, type Plugin } from 'rolldown';
import { writeLicences } from './licences.ts';
import type { BuildStep } from './steps.ts';

const CODE = ['src', 'package.json', 'scripts/build/code.ts', 'scripts/build/licences.ts'];

/**
 * Bundles each of `builds` apart, into `dist/<folder>`: two folders deep, which is where `readDataFile` expects to be.
 */
async function bundle(folder: string, builds: InputOptions[], output: OutputOptions = {}): Promise<void> {
  const dir = `dist/${folder}`;
  rmSync(dir, { recursive: true, force: true });
  const outputs = await Promise.all(builds.map((options) => build({ ...options, output: { ...output, dir } })));
  writeLicences(
    dir,
    outputs.flatMap((made) => made.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
  );
}

export const library: BuildStep = {
  name: 'library',
  inputs: CODE,
  outputs: ['dist/lib/index.js'],
  run: () => bundle('lib', [{ input: ['src/index.ts', 'src/codebreaker.ts'], platform: 'browser' }]),
};

const leanInk: Plugin = {
  name: 'lean-ink',
  load(path) {
    // Ink loads React's developer tools when DEV is true. They are not installed, and a player has no use for them.
    if (/ink[\\/]build[\\/]devtools\.js$/.test(path)) return '';
    // Given `fetch`, Yoga uses it on its own inlined WebAssembly, which loads Node's whole HTTP client.
    return path.endsWith('yoga-wasm-base64-esm.js') ? `const fetch = undefined;\n${readFileSync(path, 'utf8')}` : null;
  },
};

/** Importing one of Node's own modules reads every export, which loads much that is never used. This reads none. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  resolveId: (name) => (name.startsWith('node:') && name !== 'node:module' ? `\0${name}.cjs` : null),
  load: (id) => (id.startsWith('\0node:') ? `module.exports = process.getBuiltinModule('${id.slice(1, -4)}');` : null),
};

const PROGRAMS = {
  hunchbox: 'src/apps/cli/main.ts',
  'strategy-worker': 'src/apps/cli/strategy-worker.ts',
  'coach-worker': 'src/apps/tui/coach-worker.ts',
};

export const command: BuildStep = {
  name: 'command',
  inputs: CODE,
  outputs: ['dist/cli/hunchbox.js'],
  async run() {
    // Each file costs Node about a millisecond to load. So each program is built alone, with all that it needs to start in one chunk.
    const builds = Object.entries(PROGRAMS).map(
      ([name, path]): InputOptions => ({
        input: { [name]: path },
        platform: 'node',
        preserveEntrySignatures: false,
        // They find their own data files by path, so they are installed beside the package instead.
        external: ['pdfkit', 'fontkit'],
        transform: { define: { 'process.env.NODE_ENV': '"production"' } },
        plugins: [leanInk, lazyBuiltins],
      }),
    );
    await bundle('cli', builds, { minify: true, codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } });
    chmodSync('dist/cli/hunchbox.js', 0o755);
  },
};

export const types: BuildStep = {
  name: 'types',
  inputs: [...CODE, 'tsconfig.json', 'tsconfig.types.json'],
  outputs: ['dist/types/index.d.ts'],
  run() {
    rmSync('dist/types', { recursive: true, force: true });
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
      stdio: 'inherit',
    });
  },
};
