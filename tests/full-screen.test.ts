import { describe, expect, test } from 'vitest';
import { openPuzzle } from '../src/index.ts';
import { hunchbox } from './support/cli.ts';
import { hasTmux, openTerminal } from './support/terminal.ts';

const KEY = 'bcdefghijklmnopqrstuvwxyza';

describe.skipIf(!hasTmux)('games in full screen', () => {
  test('Word Guess: a refusal, undo and redo, the review, and another try', async () => {
    const app = openTerminal(['wordguess', '1', '--tui']);
    await app.sees('5 misses left');
    app.type('qaa');
    await app.sees('You have already tried a.');
    app.type('<');
    await app.sees('Took back a.');
    app.type('>D');
    await app.sees(/You found "dad" with 1 miss[\s\S]*Skill \d+/);
    app.type('*');
    await app.sees('Move 1 of 3');
    app.press('Right', 'Enter');
    await app.sees('Back to move 2.');
    app.type('wert');
    await app.sees('Too many misses. The word was "dad".');
  });

  test('Cryptoquote: typing fills every copy, a paste is no command, and the ID is left unbroken', async () => {
    const quote = 'That is that! Is it not? It is, and that is the end of the matter.';
    const app = openTerminal(['cryptoquote', '--tui', '--quote', quote, '--key', KEY]);
    await app.sees('u i b u');
    app.press('Home', 'z');
    await app.sees(/Z . . Z {3}. . {3}Z . . Z/);
    app.press('BSpace');
    await app.sees('Cleared u.');
    app.paste(quote);
    expect(await app.sees('Solved, with 1 wrong guess.')).toContain(quote);
    app.press('C-c');
    const [, id = ''] = /^hunchbox play (\S+)/m.exec(await app.isGivenBack(0)) ?? [];
    expect(id.length).toBeGreaterThan(80);
    expect((await openPuzzle(id)).name).toBe('cryptoquote');
  });

  test('Solo UNO: an illegal card, advice, and the call', async () => {
    const app = openTerminal(['uno', '--tui', '--deal', 'B4,R1,R2,R3,R4,BW,R1']);
    await app.sees('Your hand: 6 cards');
    app.type('1');
    await app.sees('B4 (blue 4) cannot go on R1');
    app.type('2222');
    await app.sees('Your hand: 2 cards');
    app.press('Tab');
    await app.sees('Advice: ');
    app.press('Tab');
    await app.sees('Your hand: 1 card');
    app.type('u1');
    expect(await app.sees('You won: every card is played!')).toContain('(assisted)');
  });

  test('Solo UNO: a hand of 16 fits, and each card has a key', async () => {
    const app = openTerminal(['uno', '--tui', '--deal', `${'RD,'.repeat(25)}R4,RD`]);
    await app.sees('Your hand: 6 cards');
    app.type('1'.repeat(10));
    expect(await app.sees('Your hand: 16 cards')).toMatch(/9 +a +b +c +d +e +f +g\n/);
    app.type('f');
    await app.sees('You played the red 4');
  });

  test('Codebreaker: 35 rows scroll', async () => {
    const app = openTerminal(['codebreaker', '--tui', '--level', 'gosu', '--secret', 'abcdef']);
    await app.sees('35 attempts left');
    app.type('z');
    await app.sees('"z" is not a symbol here');
    app.type(`fedcba\r${'111111\r'.repeat(14)}`);
    expect(await app.sees('20 attempts left')).not.toContain('0 exact, 6 near');
    app.press('Home');
    await app.sees('0 exact, 6 near');
    app.type('abcdef\r');
    await app.sees('You broke the code abcdef in 16 attempts.');
    expect(app.scrolledLines()).toBe(0);
  });

  test('home: a new game is dealt, left, resumed, given up and counted', async () => {
    const app = openTerminal([]);
    await app.sees("Today's puzzles: 0 of 4 done");
    app.press('n', 'End', 'Enter');
    await app.sees('Level easy');
    app.type('!');
    await app.sees('Hint: position');
    app.press('Escape');
    await app.sees('1 unfinished game');
    app.press('r', 'Enter');
    await app.sees('2 hints left');
    app.type('#n?');
    await app.sees('No symbol is counted twice');
    app.type('?#y');
    await app.sees('You gave up.');
    app.press('Escape');
    await app.sees('nothing is unfinished');
    app.press('s', 'Left');
    await app.sees('1 played, 0 won');
  });

  test('a finished daily opens on its result, and counts once', async () => {
    const app = openTerminal(['codebreaker', '--tui', '--daily', '2026-12-01']);
    await app.sees('Daily, Tue 1 Dec 2026');
    app.type('#y');
    await app.sees('Hunchbox Codebreaker 2026-12-01');
    app.press('Escape');
    await app.sees('Past days');
    app.press('p', 'End', 'Right', 'Right', 'Right');
    await app.sees(/Tue 1 Dec 2026.*▸ ✗ Gave up/);
    app.press('Enter');
    await app.sees('You gave up.');
    app.press('C-c');
    await app.isGivenBack(0);
    const { stdout } = hunchbox(['stats', '--json'], [], { HUNCHBOX_HOME: app.home });
    expect(JSON.parse(stdout).games.codebreaker.played).toBe(1);
  });
});
