import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { CONTENT_POLICY } from '../../src/apps/common/content-policy.ts';
import { writeLicences } from './licences.ts';
import type { BuildStep } from './steps.ts';

/** Shipped, but not as modules of the page or its worker. */
const OTHER_PACKAGES = ['@fontsource-variable/nunito', 'workbox-core', 'workbox-precaching', 'workbox-routing'];

const PWA: Partial<VitePWAOptions> = {
  // services/pwa.ts registers the service worker, once the first screen is up.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Hunchbox',
    short_name: 'Hunchbox',
    description: 'Four classic solo games, with fair puzzles and a coach that never peeks.',
    theme_color: '#faf6ee',
    background_color: '#faf6ee',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['*.{html,svg,png,txt,md}', 'assets/*'],
    maximumFileSizeToCacheInBytes: 32 * 1024 * 1024,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Every route is in the fragment, and other pages of the same site are not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
};

function writeNotices(folder: string, modules: Iterable<string>): void {
  const bundled = [...modules].filter((id) => !id.startsWith('\0'));
  writeLicences(folder, [...bundled, ...OTHER_PACKAGES.map((name) => resolve('node_modules', name))]);
  copyFileSync('data/LICENSES.txt', join(folder, 'DATA-LICENSES.txt'));
  copyFileSync('LICENSE', join(folder, 'LICENSE.txt'));
  const notice = readFileSync('NOTICE.md', 'utf8').replaceAll('data/LICENSES.txt', 'DATA-LICENSES.txt');
  writeFileSync(join(folder, 'NOTICE.md'), notice);
}

/** `hunchbox web` sends these as a real host would. Data files are left alone: they would double the package. */
function compressCode(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (/\.(html|js|css)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

export async function buildWeb(folder: string): Promise<void> {
  const [{ build }, { VitePWA }] = await Promise.all([import('vite'), import('vite-plugin-pwa')]);
  const modules = new Set<string>();
  const noteModules = (): Plugin => ({
    name: 'note-modules',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) modules.add(id);
    },
  });
  const finish: Plugin = {
    name: 'finish',
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace('%CONTENT_POLICY%', CONTENT_POLICY) },
    // Before the service worker lists the files, so that the notices can be read offline too.
    writeBundle: () => writeNotices(folder, modules),
  };
  await build({
    configFile: false,
    root: 'src/apps/web',
    base: './',
    logLevel: 'error',
    plugins: [noteModules(), finish, VitePWA(PWA)],
    worker: { format: 'es', plugins: () => [noteModules()] },
    // An inlined file would be a data: URL, which the policy forbids, and would load before it is needed.
    build: { outDir: resolve(folder), emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  });
  compressCode(folder);
}

export const web: BuildStep = {
  name: 'web',
  inputs: ['src', 'data', 'package.json', 'NOTICE.md', 'scripts/build/web.ts', 'scripts/build/licences.ts'],
  outputs: ['dist/web/index.html', 'dist/web/sw.js'],
  run: () => buildWeb('dist/web'),
};
