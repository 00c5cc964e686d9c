import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { expect, onTestFinished } from 'vitest';
import { exportApp } from '../src/apps/cli/web/export.ts';
import { newGame } from '../src/index.ts';
import { APP, browserTest, expectAccessible } from './support/browser.ts';
import { scratchFolder } from './support/cli.ts';

const INSTALLABLE = { serviceWorkers: 'allow' } as const;
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** The exported app under a sub-path of a plain host, which sends no headers of ours. */
async function host() {
  const root = scratchFolder();
  const site = join(root, 'school', 'games');
  exportApp(APP, site);
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { site, stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/games/` };
}

const isKept = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

browserTest(
  'under a sub-path, one visit is enough to play and solve offline',
  async ({ page }) => {
    const { url, stop } = await host();
    await page.goto(url);
    await isKept(page);
    stop();
    await page.reload();

    for (const path of ['new/wordguess', 'new/cryptoquote', 'new/uno', 'new/codebreaker', 'daily/wordguess']) {
      await page.goto(`${url}#/${path}`);
      await press(page, 'Advice');
      await page.locator('.advice').waitFor();
      await page.goto(`${url}#/`);
    }
    await page.goto(`${url}#/solve`);
    await page.reload();
    await press(page, 'Example');
    await press(page, 'Whole answer');
    await page.getByText('A JOURNEY OF A THOUSAND MILES').waitFor();
  },
  INSTALLABLE,
);

browserTest(
  'a new release is offered while a game is open, and the game survives it',
  async ({ page }) => {
    const { url, site } = await host();
    await page.goto(`${url}#p=${(await newGame('wordguess', { word: 'otter' })).id}`);
    await isKept(page);
    await press(page, 'z');

    const change = (name: string, from: RegExp, to: string) =>
      writeFileSync(join(site, name), readFileSync(join(site, name), 'utf8').replace(from, to));
    change('index.html', /<body>/, '<body data-release="2">');
    change('sw.js', /(index\.html.,.?revision.?:.)/, '$1next');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

    await page.getByText('A new version is ready').waitFor();
    await press(page, 'q');
    await expectAccessible(page);
    expect(await page.locator('[data-release]').count()).toBe(0);
    await press(page, 'Update');
    await page.locator('[data-release]').getByLabel('Missed: z, q').waitFor();
  },
  INSTALLABLE,
);
