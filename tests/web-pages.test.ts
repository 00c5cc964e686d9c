import { deflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, expectAccessible } from './support/browser.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const MARKUP = '<img src=x onerror=alert(1)>';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const linkOf = (list: unknown) => `#list=1.${deflateSync(JSON.stringify(list)).toString('base64url')}`;

async function expectFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  await expectAccessible(page);
}

browserTest(
  'a cryptogram: a check, a mended typo, a step, the answer and a game',
  async ({ page, url }) => {
    await page.goto(`${url}#/solve`);
    await press(page, 'Example');
    const box = page.getByLabel('Cryptogram', { exact: true });
    const text = await box.inputValue();
    await press(page, 'Fill in');
    await page.keyboard.type('ax');
    await press(page, 'Check mine');
    await sees(page, '1 letter is right. Look again at p as X');
    await expectFit(page);

    await box.fill(text.replace('PGXKFTN', 'GXKFTN'));
    await box.fill(text);
    await page.reload();
    await page.getByRole('button', { name: /^p, guessed as x/ }).waitFor();
    await press(page, 'Next step');
    await press(page, 'Clear it');
    await press(page, 'Whole answer');
    await sees(page, 'A JOURNEY OF A THOUSAND MILES BEGINS WITH A SINGLE STEP.');

    await box.fill(text.replace('ZIGXLQFR', 'ZIGXLQRF'));
    await press(page, 'Whole answer');
    expect(await page.locator('.reading u').textContent()).toBe('THOUSADN');
    await expectFit(page);

    await box.fill(text);
    await press(page, 'Play as a game');
    await page.getByRole('heading', { name: 'Cryptoquote' }).waitFor();
    await page
      .getByRole('button', { name: /^q, guessed as a/ })
      .first()
      .waitFor();
  },
  SMALL_PHONE,
);

for (const blocked of [false, true])
  browserTest(
    `a cryptogram is kept until it is cleared, with storage ${blocked ? 'blocked' : 'open'}`,
    async ({ page, url }) => {
      if (blocked)
        await page.addInitScript(() => {
          Storage.prototype.setItem = () => {
            throw new DOMException('Access is denied.', 'SecurityError');
          };
        });
      async function comeBack() {
        await page.getByRole('link', { name: 'Home' }).click();
        if (!blocked) await page.reload();
        await page.locator('a[href="#/solve"]').click();
      }
      await page.goto(`${url}#/solve`);
      await press(page, 'Example');
      await press(page, 'Fill in');
      await page.keyboard.type('a');
      await sees(page, blocked ? 'Storage is blocked' : 'Kept on this device');
      await comeBack();
      await page
        .getByRole('button', { name: /^q, guessed as a/ })
        .first()
        .waitFor();
      await press(page, 'Start again');
      await comeBack();
      expect(await page.getByLabel('Cryptogram', { exact: true }).inputValue()).toBe('');
    },
  );

browserTest(
  'on a phone, the help, its reply and the word it discusses are in view',
  async ({ page, url }) => {
    await page.goto(`${url}#/solve`);
    const plain =
      'it is a truth universally acknowledged that a single man in possession of a good fortune must be in want of a wife';
    await page
      .getByLabel('Cryptogram', { exact: true })
      .fill(plain.replace(/[a-z]/g, (letter) => 'QWERTYUIOPASDFGHJKLZXCVBNM'.charAt(letter.charCodeAt(0) - 97)));
    const inView = (selector: string, text = '') =>
      page.waitForFunction(
        ([selector, text]) =>
          [...document.querySelectorAll(selector)].some((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            const cipher = [...element.querySelectorAll('.code')].map((code) => code.textContent).join('');
            return (
              cipher.includes(text) &&
              [y + 1, y + height - 1].every((at) => element.contains(document.elementFromPoint(x + width / 2, at)))
            );
          }),
        [selector, text] as const,
      );
    await inView('.dock .helps .primary');
    for (let step = 0; step < 4; step++) {
      await press(page, 'Next step');
      await inView('.reply .button');
      const quoted = /"([a-z]+)"/.exec(await page.locator('.reply').innerText())?.[1];
      await inView('.cipher-word:has(.suggested)', quoted);
      if (step === 0) await expectFit(page);
      await page.getByRole('button', { name: /^Fill in [a-z] = [A-Z]$/ }).click();
    }
    await press(page, 'Whole answer');
    await inView('.reading');
  },
  { viewport: { width: 360, height: 660 } },
);

browserTest(
  "a list's title is its name, and a phrase's tiles are of one size",
  async ({ page, url }) => {
    await page.goto(`${url}#/lists`);
    await page.getByLabel('Paste or type it').fill('Week 3:\nMediterranean Sea, south of Europe');
    await page.getByPlaceholder('Week 3', { exact: true }).waitFor();
    await press(page, 'Keep this list');
    await page.getByRole('heading', { name: /^Week 3/ }).waitFor();
    await press(page, 'Class view');
    await sees(page, '1 of 1');
    const widths = await page.locator('.tile').evaluateAll((tiles) => tiles.map((tile) => tile.clientWidth));
    expect(widths).toHaveLength(16);
    expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
  },
  { viewport: { width: 1280, height: 800 }, isMobile: false },
);

browserTest(
  'a word pattern, and a code board whose conflict is named',
  async ({ page, url }) => {
    await page.goto(`${url}#/solve`);
    await press(page, 'Word');
    await page.getByLabel('Pattern').fill('_u__le');
    await press(page, 'Find the best letter');
    await sees(page, /^bubble$/);
    await expectFit(page);

    await press(page, 'Code');
    for (const [guess, exact] of [
      ['1122', '0'],
      ['3456', '1'],
      ['1111', '2'],
    ] as const) {
      await page.getByLabel('Your guess').fill(guess);
      await page.getByLabel('Exact', { exact: true }).selectOption(exact);
      await press(page, 'Add this row');
    }
    await sees(page, /Rows 1 .* and 3 .* cannot all be true/);
    await expectFit(page);
    await press(page, 'Remove row 3');
    await page.getByRole('heading', { name: /^Try/ }).waitFor();
    await expectFit(page);
  },
  SMALL_PHONE,
);

browserTest(
  'a puzzle made for a friend opens from its ID, with its clue as plain text',
  async ({ page, url }) => {
    await page.goto(`${url}#/make`);
    await press(page, 'Code');
    await page.getByLabel('Secret code').fill('129');
    await press(page, 'Make the puzzle');
    await sees(page, 'does not fit the level');
    await press(page, 'Word');
    await page.getByLabel('Secret word').fill('Otter');
    await page.getByLabel('Clue').fill(MARKUP);
    await press(page, 'Make the puzzle');
    const id = await page.getByLabel("The puzzle's ID").inputValue();
    expect(id).toMatch(/^hb1w-/);

    await page.getByLabel('Its ID or link').fill(id.slice(0, -2));
    await press(page, 'Open it');
    await sees(page, 'mistyped or cut short');
    await expectFit(page);
    await page.getByLabel('Its ID or link').fill(id);
    await press(page, 'Open it');
    await press(page, 'Hint');
    await sees(page, MARKUP);
    expect(await page.locator('img').count()).toBe(0);
  },
  SMALL_PHONE,
);

browserTest(
  'a list is read from a file, kept, shared and deleted',
  async ({ page, url, context }) => {
    await page.goto(`${url}#/lists`);
    const csv = `word,clue\nvolcano,${MARKUP}\n1234,a number\nglacier,slow ice\nvolcano,again\n`;
    await page
      .getByLabel('Load a file')
      .setInputFiles({ name: 'Week 3.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    for (const text of ['Read 2 words, skipped 1 line', 'Line 3:', 'Repeats dropped', MARKUP]) await sees(page, text);
    await expectFit(page);
    await press(page, 'Keep this list');
    await press(page, 'Copy the link');
    await sees(page, 'Copied');
    await expectFit(page);

    const pupil = await context.newPage();
    await pupil.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await pupil.getByRole('heading', { name: 'Week 3 2 words' }).waitFor();
    expect(await pupil.getByText('volcano').isVisible()).toBe(false);
    await press(pupil, 'Keep this list');
    await pupil.waitForURL(page.url());
    await pupil.close();

    await page.goto(`${url}#/lists`);
    await page.getByLabel('Kept lists').waitFor();
    await expectFit(page);
    await page.getByRole('link', { name: /Week 3/ }).click();
    await press(page, 'Delete this list');
    await press(page, 'Yes, delete it');
    await sees(page, 'Add a list');
    expect(await page.getByLabel('Kept lists').count()).toBe(0);
  },
  { ...SMALL_PHONE, permissions: ['clipboard-read', 'clipboard-write'] },
);

browserTest(
  'the class view plays each word once, survives a reload and records nothing',
  async ({ page, url }) => {
    const words = ['a', 'aa', 'aaa'];
    await page.goto(url + linkOf({ name: MARKUP, kind: 'words', entries: words }));
    await sees(page, MARKUP);
    await press(page, 'Class view');
    const lengths = [];
    for (const number of [1, 2, 3]) {
      await sees(page, `${number} of 3`);
      await press(page, 'z');
      await page.reload();
      await sees(page, `${number} of 3`);
      await page.getByLabel('Missed: z').waitFor();
      lengths.push(await page.locator('.tile').count());
      await press(page, 'a');
      if (number === 1) await expectFit(page);
      expect(await page.locator('.outcome .primary').allTextContents()).toEqual([number < 3 ? 'Next' : 'Finish']);
      expect(await page.locator('.outcome .button').first().getAttribute('class')).toContain('primary');
      await press(page, number < 3 ? 'Next' : 'Finish');
    }
    expect(lengths.sort()).toEqual([1, 2, 3]);
    await sees(page, 'That was the last one');
    await expectFit(page);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  },
  { viewport: { width: 1280, height: 800 }, isMobile: false },
);

browserTest('a damaged or absurd list link gets a plain message, and changes nothing', async ({ page, url }) => {
  const good = linkOf({ name: 'Pets', kind: 'words', entries: ['cat', 'dog'] });
  const links = [
    [good.slice(0, -4), 'damaged'],
    [`${good.slice(0, 30)}AA${good.slice(32)}`, 'damaged'],
    [linkOf({ name: 'Pets', kind: 'words', entries: [{ word: 7 }] }), 'damaged'],
    [linkOf(null), 'damaged'],
    ['#list=', 'damaged'],
    [good.replace('=1.', '=2.'), 'newer Hunchbox'],
    [linkOf('a'.repeat(20_000_000)), 'too large'],
    [`#list=1.${'A'.repeat(200_000)}`, 'too large'],
  ];
  for (const [link, message] of links) {
    await page.goto('about:blank');
    await page.goto(url + link);
    expect(await page.getByRole('alert').textContent()).toContain(message);
  }
  await expectFit(page);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

browserTest('with storage blocked, a list says so and plays on', async ({ page, url }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await page.goto(`${url}#/lists`);
  await press(page, 'Quotations');
  await page.getByLabel('Paste or type it').fill('Knowledge is power. — Francis Bacon');
  await press(page, 'Keep this list');
  await sees(page, 'storage is blocked or full');
  await press(page, 'Play');
  await sees(page, '1 of 1');
});

browserTest('on a real host, a puzzle is shared as a link that opens it', async ({ page, url, context }) => {
  // Every request is answered from the test's own server.
  const host = 'https://hunchbox.test/';
  await context.route(`${host}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(host, url) }) }),
  );
  await page.goto(`${host}#/make`);
  await page.getByLabel('Secret word').fill('otter');
  await press(page, 'Make the puzzle');
  const link = await page.getByLabel("The puzzle's link").inputValue();
  expect(link).toMatch(/^https:\/\/hunchbox\.test\/#p=hb1w-/);
  await page.goto(link);
  await page.getByRole('heading', { name: 'Word Guess' }).waitFor();
});

browserTest('the example of a quotation is read with its author', async ({ page, url }) => {
  await page.goto(`${url}#/lists`);
  await press(page, 'Quotations');
  const box = page.getByLabel('Paste or type it');
  await box.fill(await box.getAttribute('placeholder'));
  const entry = page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
  expect(await entry.locator('b').textContent()).toBe('Knowledge is power.');
  expect(await entry.locator('small').textContent()).toBe('Francis Bacon');
});
