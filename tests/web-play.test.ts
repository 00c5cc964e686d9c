import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { newGame } from '../src/index.ts';
import { browserTest, expectAccessible } from './support/browser.ts';
import { hunchbox, jsonLines, scratchFile, scratchFolder } from './support/cli.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const KEY = 'bcdefghijklmnopqrstuvwxyza';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const announced = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' });
const picture = (page, name) => page.getByRole('img', { name }).first().waitFor();

async function open(page, url, name, options) {
  await page.goto(`${url}#p=${(await newGame(name, options)).id}`);
  await button(page, 'Advice').waitFor();
}

browserTest('Word Guess, by touch and by keyboard, to its definition', async ({ page, url }) => {
  await open(page, url, 'wordguess', { word: { word: 'café', clue: '<img src=x> Sells coffee' } });
  await button(page, 'x').click();
  await announced(page, 'There is no x. 4 misses left.');
  await page.keyboard.type('ex');
  await announced(page, 'You have already tried x.');
  await picture(page, 'The word: blank, blank, blank, é');
  await button(page, 'Hint').click();
  await shows(page, '<img src=x> Sells coffee');
  await expectAccessible(page);
  await page.keyboard.type('caf');
  await page.getByRole('heading', { name: 'You found "café" with 1 miss.' }).waitFor();
  await expectAccessible(page);
});

browserTest('Cryptoquote fills every copy, and pencil does not count', async ({ page, url }) => {
  await open(page, url, 'cryptoquote', { quote: { text: 'We see the sea.', author: 'A sailor' }, key: KEY });
  await button(page, 'Pencil').click();
  await page.keyboard.type('e.');
  await page
    .getByRole('button', { name: /^f, blank/ })
    .first()
    .click();
  await page.keyboard.type('e');
  expect(await page.getByRole('button', { name: /^f, guessed as e/ }).count()).toBe(5);
  await page.getByRole('button', { name: /^x, pencilled as e, which clashes/ }).waitFor();
  await button(page, 'e, used for f').waitFor();
  expect(
    await page
      .getByRole('button', { name: /^f, guessed as e/ })
      .first()
      .innerText(),
  ).toMatch(/^E\s+f$/);
  await expectAccessible(page);
  await page.keyboard.type('sthaw');
  await shows(page, 'Solved, with 0 wrong guesses. Rank: Cryptoquote Champion.');
  await shows(page, 'A sailor');
  await button(page, 'Review').click();
  await shows(page, /You played [a-z]=[A-Z]/);
});

browserTest('play goes on when the browser refuses to change its history', async ({ page, url }) => {
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new DOMException('Too many changes.', 'SecurityError');
    };
  });
  await open(page, url, 'cryptoquote', { quote: 'We see the sea.', key: KEY });
  await page.keyboard.type('.e.');
  await announced(page, 'Pencilled x as E.');
  await page.keyboard.type('westha');
  await shows(page, 'Solved, with 0 wrong guesses.');
});

browserTest('Solo UNO says why a card is refused, and needs the call', async ({ page, url }) => {
  await open(page, url, 'uno', { deal: 'R1,R2,B2,B3,G3,GW,R4,G1' });
  await button(page, 'blue 2').click();
  await announced(page, /B2 .* cannot go on R4/);
  await button(page, 'UNO!').click();
  await announced(page, 'Call UNO when you hold one card');
  await expectAccessible(page);
  await button(page, 'red 1, playable').click();
  await page.keyboard.type('1111u1');
  await button(page, 'UNO!').click();
  await button(page, 'green 1, playable').click();
  await shows(page, 'You won');
});

browserTest('Codebreaker, its review, and trying again from a slip', async ({ page, url }) => {
  await open(page, url, 'codebreaker', { secret: '1224' });
  await page.keyboard.type('6666\n1223\n');
  await picture(page, 'Row 2: 1 2 2 3, 3 exact, 0 near');
  await button(page, 'Last guess').click();
  await button(page, 'Position 4: 3').click();
  await button(page, '4').click();
  await expectAccessible(page);
  await button(page, 'Guess').click();
  await button(page, 'Review').click();
  await shows(page, /You played 6666: (Mistake|Blunder)/);
  await expectAccessible(page);
  await button(page, 'Next move').click();
  await button(page, 'Try again from here').click();
  await shows(page, '9 attempts left');
});

browserTest(
  'advice shows on the board, and following it wins each daily that the terminal has',
  async ({ page, url }) => {
    for (const [name, title] of [
      ['wordguess', 'Word Guess'],
      ['cryptoquote', 'Cryptoquote'],
      ['uno', 'Solo UNO'],
      ['codebreaker', 'Codebreaker'],
    ]) {
      await page.goto(url);
      await page.getByRole('link', { name: new RegExp(`^${title} .*Play`) }).click();
      await button(page, 'Advice').click();
      await page.locator('.suggested, .ghost').first().waitFor();
      await expectAccessible(page);
      await button(page, 'Play it').click();
      while (await button(page, 'Advice').isVisible()) {
        await button(page, 'Advice').click();
        await button(page, 'Play it').click();
      }
      const { puzzle, moves, daily } = await page.evaluate(() => history.state.record);
      expect(puzzle).toBe((await newGame(name, { daily })).id);
      expect(jsonLines(hunchbox([name, '--daily', daily, '--json'], moves).stdout).at(-1).status).toBe('won');
    }
    await page.getByRole('link', { name: 'Home' }).first().click();
    await picture(page, 'Streak: 1 day');
    expect(await page.getByRole('img', { name: 'Streak: 1 day' }).count()).toBe(4);
    await expectAccessible(page);
  },
);

browserTest('a shortcut guesses no letter, and Enter on a focused key does one thing', async ({ page, url }) => {
  await open(page, url, 'wordguess', { word: 'otter' });
  for (const held of ['ctrlKey', 'metaKey', 'altKey'])
    await page.dispatchEvent('body', 'keydown', { key: 'l', [held]: true });
  await page.keyboard.press('t');
  await picture(page, 'The word: blank, t, t');
  await picture(page, 'Missed: none');
  await open(page, url, 'codebreaker', { secret: '1224' });
  await page.keyboard.type('123');
  await button(page, '5').focus();
  await page.keyboard.press('Enter');
  await button(page, 'Position 4: 5').waitFor();
  await shows(page, '10 attempts left');
});

browserTest(
  'on a small phone, board and keys are both in view, with no zoom or sideways scroll',
  async ({ page, url }) => {
    const puzzles = [
      ['wordguess', { word: 'extraordinarily' }],
      ['cryptoquote', { quote: 'Misunderstandings travel on. '.repeat(6), key: KEY }],
      ['uno', { seed: '1' }],
      ['codebreaker', { level: 'gosu' }],
    ];
    for (const [name, options] of puzzles) {
      await open(page, url, name, options);
      for (let tap = 0; tap < 3; tap++) await button(page, 'Redo').tap();
      const { width, height, scale, board, splitWords } = await page.evaluate(() => ({
        width: Math.max(document.documentElement.scrollWidth, document.querySelector('.table').scrollWidth),
        height: document.documentElement.scrollHeight,
        scale: visualViewport.scale,
        board: document.querySelector('.table').clientHeight,
        splitWords: [...document.querySelectorAll('.cipher-word, .tiles')].filter(
          (word) => new Set([...word.children].map((cell) => cell.offsetTop)).size > 1,
        ).length,
      }));
      expect({ name, width, height, scale, splitWords }).toEqual({
        name,
        width: 320,
        height: 568,
        scale: 1,
        splitWords: 0,
      });
      expect(board).toBeGreaterThan(220);
    }
  },
  SMALL_PHONE,
);

browserTest('a game survives a reload, and two tabs keep both results', async ({ page, url, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${url}#/new/codebreaker/gosu`);
    await button(tab, 'Advice').waitFor();
    await tab.keyboard.type('123456\n');
  }
  await page.reload();
  await picture(page, /^Row 1: 1 2 3 4 5 6/);
  for (const tab of [page, other]) {
    await button(tab, 'Give up').click();
    await expectAccessible(tab);
    await button(tab, 'Yes, give up').click();
    await button(tab, 'Review').click();
  }
  await page.goto(`${url}#/stats`);
  await page.locator('[data-hue=codebreaker]', { hasText: 'Played2' }).waitFor();
  await expectAccessible(page);
});

browserTest(
  "export and import use the terminal's format, and a damaged file changes nothing",
  async ({ page, url }) => {
    const fixture = readFileSync('tests/fixtures/export-format-1.json', 'utf8');
    await page.goto(`${url}#/stats`);
    await page.getByLabel('Import').setInputFiles(scratchFile('cut.json', fixture.slice(0, -30)));
    await shows(page, 'Nothing was imported');
    await page.getByLabel('Import').setInputFiles('tests/fixtures/export-format-1.json');
    await shows(page, /^Imported 5 games\.$/);
    await page
      .getByLabel('Import')
      .setInputFiles(scratchFile('utf16.json', Buffer.from(`\ufeff${fixture}`, 'utf16le')));
    await shows(page, /^Imported 0 games/);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    expect(hunchbox(['import', await download.path()], [], { HUNCHBOX_HOME: scratchFolder() }).stdout).toBe(
      'Imported 5 games.\n',
    );
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: /Codebreaker 1 move/ }).click();
    await picture(page, /^Row 1: 1 2 3/);
  },
);

browserTest('the calendar opens a past day, which has a how-to', async ({ page, url }) => {
  await page.clock.setFixedTime('2027-02-10T12:00');
  await page.goto(`${url}#/calendar`);
  await button(page, 'Previous month').click();
  await button(page, '15 January 2027, 0 won').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Codebreaker/ }).click();
  await page.getByRole('heading', { name: 'Codebreaker 15 January 2027' }).waitFor();
  await button(page, 'How to play').click();
  await shows(page, 'No symbol is counted twice');
  await expectAccessible(page);
});

browserTest('a damaged link gets a plain message', async ({ page, url }) => {
  await page.goto(`${url}#p=hb1c-6dt595j47q5hctgvpjbb87d1m8`);
  await shows(page, 'mistyped or cut short');
  await expectAccessible(page);
});

browserTest('with storage blocked, it says so and plays on', async ({ page, url }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('storage is blocked', 'SecurityError');
    };
  });
  await open(page, url, 'wordguess', { word: 'owl' });
  await page.keyboard.type('owl');
  await shows(page, 'You found "owl"');
  expect(await page.getByText('storage is blocked').count()).toBe(1);
});
