import { expect } from 'vitest';
import { newGame } from '../src/index.ts';
import { browserTest } from './support/browser.ts';

browserTest(
  'the library runs in a browser as it is, and gives the advice that it gives in Node',
  async ({ page, url }) => {
    await page.route(`${url}package/**`, (route) =>
      route.fulfill({ path: route.request().url().split('/package/')[1] }),
    );
    await page.goto(url);
    for (const name of ['wordguess', 'cryptoquote', 'uno', 'codebreaker']) {
      // As text, since the test runner would rewrite an `import()` of its own.
      const inBrowser = await page.evaluate(`import('${url}package/dist/lib/index.js').then(async ({ newGame }) => {
      const game = await newGame('${name}', { seed: '1' });
      return [game.id, await game.advice()];
    })`);
      const game = await newGame(name, { seed: '1' });
      expect(inBrowser).toEqual([game.id, await game.advice()]);
    }
  },
);
