import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect } from 'vitest';
import { browserTest, expectAccessible } from './support/browser.ts';

browserTest(
  'a typed list becomes a preview and a PDF, offline',
  async ({ page, url, context }) => {
    await page.goto(`${url}#/print`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await page.getByRole('combobox', { name: 'Words' }).selectOption('own');
    await page.getByLabel('Or type them').fill('łódź - A Polish city\nfern - A leafy plant\n123\nsur\nsûr');
    await page.getByRole('button', { name: 'Make the worksheet' }).click();
    await page.getByText(/2 puzzles on 1 page.*Line 3: "123" has no letters.*Left out.*"sur" and "sûr"/).waitFor();
    expect(await page.getByRole('img', { name: 'Preview of page 1' }).textContent()).toContain('A Polish city');
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'PDF with answer key' }).click(),
    ]);
    const { text } = await extractText(new Uint8Array(readFileSync(await download.path())));
    expect(text).toEqual([expect.stringContaining('A leafy plant'), expect.stringMatching(/^Answer key.*łódź/s)]);

    await page.getByLabel('Puzzles', { exact: true }).fill('3');
    await page.getByRole('button', { name: 'Make the worksheet' }).click();
    await page.getByText('The list can give only 2 puzzles, not 3').waitFor();
  },
  { serviceWorkers: 'allow' },
);
