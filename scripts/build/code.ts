import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { writeLicences } from './licences.ts';
import type { BuildStep } from './steps.ts';

const CODE = ['src', 'package.json', 'scripts/build/code.ts', 'scripts/build/licences.ts'];

/** Bundles into `dist/<folder>`: two folders deep, which is where `readDataFile` expects to be. */
async function bundle(folder: string, options: BuildOptions): Promise<void> {
  const outdir = `dist/${folder}`;
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    ...options,
    outdir,
    metafile: true,
  });
  writeLicences(outdir, Object.keys(metafile.inputs));
}

export const library: BuildStep = {
  name: 'library',
  inputs: CODE,
  outputs: ['dist/lib/index.js'],
  run: () => bundle('lib', { entryPoints: ['src/index.ts', 'src/codebreaker.ts'], platform: 'browser' }),
};

const leanInk: Plugin = {
  name: 'lean-ink',
  setup(bundler) {
    // Ink loads React's developer tools when DEV is true. They are not installed, and a player has no use for them.
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
    // Given `fetch`, Yoga uses it on its own inlined WebAssembly, which loads Node's whole HTTP client.
    bundler.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: `const fetch = undefined;\n${readFileSync(path, 'utf8')}`,
    }));
  },
};

export const command: BuildStep = {
  name: 'command',
  inputs: CODE,
  outputs: ['dist/cli/hunchbox.js'],
  async run() {
    await bundle('cli', {
      entryPoints: {
        hunchbox: 'src/apps/cli/main.ts',
        'strategy-worker': 'src/apps/cli/strategy-worker.ts',
        'coach-worker': 'src/apps/tui/coach-worker.ts',
      },
      platform: 'node',
      // They find their own data files by path, so they are installed beside the package instead.
      external: ['pdfkit', 'fontkit'],
      define: { 'process.env.NODE_ENV': '"production"' },
      plugins: [leanInk],
      minify: true,
      // Bundled CommonJS packages call `require` for Node's own modules.
      banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    });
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
