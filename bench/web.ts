import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { serveApp } from '../src/apps/cli/web/serve.ts';
import { newGame } from '../src/index.ts';
import { CHROMIUM, launchChromium, NO_CHROMIUM, PHONE } from '../tests/support/chromium.ts';
import { median, report } from './report.ts';

/** Each page is visited afresh this often, and the middle visit is reported. */
const VISITS = 3;

const phone = (browser: Browser) => browser.newPage({ ...PHONE, serviceWorkers: 'block' });

/** What is fetched until the network falls quiet, as gzip would send it. Text shows in a system font until ours comes. */
async function firstScreenKilobytes(browser: Browser, address: string, withFont: boolean): Promise<number> {
  const page = await phone(browser);
  if (!withFont) await page.route('**/*.woff2', (route) => route.abort());
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(address, { waitUntil: 'networkidle' });
  await page
    .getByRole('link', { name: /Word Guess/ })
    .first()
    .waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => Math.min(body.length, gzipSync(body).length));
  await page.close();
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/**
 * The longest wait from an input to the next frame on screen, by the browser's own Event Timing, which rounds to 8 ms
 * and reports nothing under 16. A step is the name of a button to tap, or `key:` and a key to press.
 */
async function slowestInput(page: Page, steps: string[]): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const waits = await page.evaluateHandle(() => {
    const durations = [16];
    const options = { type: 'event', durationThreshold: 16 };
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe(
      options,
    );
    return durations;
  });
  for (const step of steps) {
    if (step.startsWith('key:')) await page.keyboard.press(step.slice(4));
    else
      await page
        .getByRole('button', { name: new RegExp(`^${step}`) })
        .first()
        .tap();
    await page.waitForTimeout(200);
  }
  return Math.max(...(await waits.jsonValue()));
}

const keys = (typed: string) => [...typed].map((key) => `key:${key === '\n' ? 'Enter' : key}`);

async function visits(): Promise<[label: string, hash: string, steps: string[]][]> {
  const word = await newGame('wordguess', { word: 'crossword' });
  const quote = await newGame('cryptoquote', { level: 'easy', seed: '1' });
  const uno = await newGame('uno', { seed: '1' });
  const code = await newGame('codebreaker', { level: 'gosu', secret: '19af33' });
  return [
    ['Word Guess', `#p=${word.id}`, ['e$', 'Advice', ...keys('crosw'), 'd$', 'Review']],
    ['Cryptoquote', `#p=${quote.id}`, ['Advice', ...keys('etaoin'), 'z$', 'Undo', 'Hint']],
    ['UNO', `#p=${uno.id}`, ['Advice', '.*playable', 'Undo', ...keys('123'), 'UNO']],
    ['Codebreaker', `#p=${code.id}`, [...keys('123456\n'), 'Advice', ...keys('789abc\n'), 'Undo']],
    ['the solver', '#/solve', ['Example', 'Fill in', ...keys('ajo'), 'Next step', 'Whole answer', 'Code']],
  ];
}

export async function run(): Promise<void> {
  if (!CHROMIUM) return console.log(`  Skipped: ${NO_CHROMIUM}`);
  const browser = await launchChromium();
  const { server, address } = await serveApp(process.env.WEB_BUILD ?? 'dist/web', 0);
  try {
    report('first screen usable, gzipped', await firstScreenKilobytes(browser, address, false), 'kB', { atMost: 150 });
    report('the same, with the font that swaps in', await firstScreenKilobytes(browser, address, true), 'kB');
    for (const [label, hash, steps] of await visits()) {
      const slowest: number[] = [];
      while (slowest.length < VISITS) {
        const page = await phone(browser);
        await page.goto(address + hash, { waitUntil: 'networkidle' });
        slowest.push(await slowestInput(page, steps));
        await page.close();
      }
      report(`slowest key or tap in ${label}, CPU slowed 4×`, median(slowest), 'ms', { atMost: 100 });
    }
  } finally {
    await browser.close();
    server.close();
  }
}
