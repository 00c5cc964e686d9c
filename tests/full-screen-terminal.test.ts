import { describe, expect, test } from 'vitest';
import { hunchbox, scratchFile } from './support/cli.ts';
import { hasTmux, openTerminal } from './support/terminal.ts';

const CAT = ['wordguess', '0', '--tui'];

const resumed = (home: string) => hunchbox(['resume'], [], { HUNCHBOX_HOME: home }).stdout;

describe.skipIf(!hasTmux)('the terminal in full screen', () => {
  test('a 20 × 5 window is told the size needed, and the game goes on', async () => {
    const app = openTerminal(CAT);
    await app.sees('5 misses left');
    app.type('x');
    const before = await app.sees('There is no x.');
    app.resize(20, 5);
    await app.sees(/needs 80 ×\s24/);
    app.resize(100, 30);
    await app.sees(/─{98}[\s\S]*4 misses left/);
    app.resize(80, 24);
    await app.sees(before);
    app.type('cat');
    await app.sees('You found "cat" with 1 miss.');
  });

  test.each([
    ['NO_COLOR', { NO_COLOR: '1' }, false],
    ['CI', { CI: 'true' }, true],
  ])('it draws under %s, with a cursor', async (_name, env, coloured) => {
    const app = openTerminal(['cryptoquote', '--tui', '--quote', 'A stitch in time saves nine.'], env);
    await app.sees('▲');
    const codes = app.screen('-e').split('\x1b');
    expect(codes.some((code) => /^\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;m]/.test(code))).toBe(coloured);
    expect(codes.some((code) => /^\[(\d+;)*7[;m]/.test(code))).toBe(true);
  });

  test('q gives the terminal back', async () => {
    const app = openTerminal([]);
    await app.sees('q Quit');
    app.press('q');
    await app.isGivenBack(0);
  });

  test('Ctrl+C on the heels of a move gives it back, with the move saved', async () => {
    const app = openTerminal(CAT);
    await app.sees('5 misses left');
    app.press('a', 'C-c');
    await app.isGivenBack(0);
    expect(resumed(app.home)).toContain('_a_');
  });

  const crashing = {
    NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('crash.cjs', "process.on('SIGUSR2', () => { throw new Error('planted'); });"))}`,
  };

  test.each([
    ['SIGTERM', 'SIGTERM', 143, {}],
    ['SIGHUP', 'SIGHUP', 129, {}],
    ['a crash', 'SIGUSR2', 1, crashing],
  ] as const)('%s gives it back, with the game saved', async (_name, signal, status, env) => {
    const app = openTerminal(CAT, env);
    await app.sees('5 misses left');
    app.type('a');
    await app.sees('Yes, a is there');
    app.signal(signal);
    expect((await app.isGivenBack(status)).includes('hunchbox: planted')).toBe(env === crashing);
    expect(resumed(app.home)).toContain('_a_');
  });

  test('a storage failure shows on screen, and the game goes on', async () => {
    const app = openTerminal(CAT, { HUNCHBOX_HOME: scratchFile('not-a-folder', '') });
    await app.sees('5 misses left');
    app.type('c');
    await app.sees('Your games cannot be saved');
    app.type('at');
    await app.sees('You found "cat"');
  });
});
