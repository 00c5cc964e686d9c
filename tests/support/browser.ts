import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { serveApp } from '../../src/apps/cli/web/serve.ts';
import { CHROMIUM, launchChromium, NO_CHROMIUM, PHONE } from './chromium.ts';

if (!CHROMIUM) {
  if (process.env.CI) throw new Error(`CI must not skip the browser tests. ${NO_CHROMIUM}`);
  // Not console.warn: vitest may hide that for a file whose tests are all skipped.
  process.stderr.write(`Skipping the browser tests: ${NO_CHROMIUM}\n`);
}

/** The built app. WEB_BUILD names another build to test. */
export const APP = process.env.WEB_BUILD ?? 'dist/web';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

interface Visit {
  /** Blank at first. */
  page: Page;
  /** The app's address, ending in a slash. */
  url: string;
  context: BrowserContext;
}

/** Collects what no test may cause. The browser reports a breach of the content policy as a console error. */
function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('console', (message) => void (message.type() === 'error' && faults.push(message.text())));
  context.on('weberror', (thrown) => void faults.push(String(thrown.error().stack)));
  context.on('request', (request) => {
    const from = request.serviceWorker()?.url() ?? (request.isNavigationRequest() ? '' : request.frame().url());
    if (from && new URL(from).origin !== new URL(request.url()).origin) faults.push(`Requested ${request.url()}`);
  });
  return faults;
}

/** A test on a new phone: empty storage, and no service worker unless `serviceWorkers: 'allow'`. */
export function browserTest(name: string, run: (visit: Visit) => Promise<void>, options: BrowserContextOptions = {}) {
  test.skipIf(!CHROMIUM)(name, async () => {
    browser ??= launchChromium();
    const context = await (await browser).newContext({ ...PHONE, serviceWorkers: 'block', ...options });
    const { server, address } = await serveApp(APP, 0);
    context.setDefaultTimeout(15_000);
    const faults = watchForFaults(context);
    try {
      await run({ page: await context.newPage(), url: address, context });
    } finally {
      expect.soft(faults).toEqual([]);
      await context.close();
      server.close();
    }
  });
}

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Checks the page with axe, in the dark theme and the light. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Colours are wrong halfway through a transition.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(RULES).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}
