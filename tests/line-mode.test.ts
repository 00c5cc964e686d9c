import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { version } from '../src/index.ts';
import { expectRefusal, hunchbox, jsonLines, PROGRAM, scratchFile, scratchFolder } from './support/cli.ts';

const GAMES = [
  ['wordguess'],
  ['cryptoquote'],
  ['uno', '--deal', 'R1,R2,R3,R4,RW,RD,R1'],
  ['codebreaker', '--level', 'easy'],
];

/** A key under which `plain` enciphers to `cipher`. */
function keyFor(plain, cipher) {
  const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
  const spare = alphabet.filter((letter) => !cipher.includes(letter));
  return alphabet
    .map(
      (letter) =>
        cipher[plain.indexOf(letter)] ??
        spare.splice(
          spare.findLastIndex((it) => it !== letter),
          1,
        )[0],
    )
    .join('');
}

describe('Word Guess', () => {
  const turn = (left, missed, pattern) =>
    `Missed letters (${left} left):${missed}\nCurrent guess: ${pattern}\nGuess a letter: \n`;

  test('a win, byte for byte', () => {
    const turns = turn(5, '', '___') + turn(4, ' c', '___') + turn(4, ' c', '_a_') + turn(3, ' ct', '_a_');
    expect(hunchbox(['wordguess', '1'], ['cat', ' A ', 't', 'd'])).toEqual({
      stdout: `${turns}Missed letters: ct\nFinal guess: dad\nCongratulations! You got it!\n`,
      stderr: '',
      status: 0,
    });
  });

  test('a loss', () => {
    const { stdout } = hunchbox(['wordguess', '4'], [...'qwertyu']);
    const ending = `${turn(1, ' qwey', 'r_t')}Missed letters: qweyu\nFinal guess: r_t\nSorry, too many misses. The secret word was rat\n`;
    expect(stdout.slice(-ending.length)).toBe(ending);
  });

  test('"hint" guesses h, and a refusal is one line', () => {
    const { stdout } = hunchbox(['wordguess', '0'], ['hint', 'h', '/hint']);
    expect(stdout).toContain(`${turn(4, ' h', '___')}You have already tried h.\n${turn(4, ' h', '___')}`);
    expect(stdout).toContain('Current guess: c__');
  });

  test('--words draws from a file', () => {
    expect(hunchbox(['wordguess', '--words', scratchFile('w.txt', 'otter\n')], ['/quit']).stdout).toMatch(
      /was otter\n$/,
    );
  });
});

describe('Cryptoquote', () => {
  const puzzle = (quote, cipher) => ['cryptoquote', '--quote', quote, '--key', keyFor(quote.toLowerCase(), cipher)];

  test('two prompts or one, to a rank', () => {
    const args = puzzle('I love computer science!', 'r eizx yifowuxb myrxtyx!');
    const rest = 'e=l i=o z=v y=c f=m o=p w=u u=t b=r m=s t=n'.split(' ');
    const { stdout } = hunchbox(args, ['r', 'I', 'q', 'z=e', 'x e', ...rest]);
    expect(stdout).toContain('I eizE yifowuEb myIEtyE!\nr eizx yifowuxb myrxtyx!\n');
    expect(stdout).toContain('There is no q in this puzzle.');
    expect(stdout).toContain('It moved from z');
    expect(stdout).toContain('Solved, with 1 wrong guess. Rank: Master.\n\nI love computer science!\n');
  });

  test('dashes and frequencies', () => {
    const args = puzzle('A stitch in time saves nine.', 'p rikifj kb ikey rpdyr bkby.');
    const { stdout } = hunchbox(
      [...args, '--dashes', '--frequencies'],
      'p=a r=s i=t k=i f=c j=h b=n e=m y=e'.split(' '),
    );
    expect(stdout).toContain(
      'A STITCH IN TIME SA-ES NINE.\np rikifj kb ikey rpdyr bkby.\n2 334311 43 3413 32133 3433\n',
    );
  });

  test('counts of 10 or more stay in line, and lines wrap between words', () => {
    const { stdout } = hunchbox([...puzzle('aaaaa aaaaab', 'xxxxx xxxxxy'), '--frequencies'], [], { COLUMNS: '24' });
    expect(stdout).toContain('  x  x  x  x  x\n 10 10 10 10 10\n\n');
    expect(stdout).toContain('  x  x  x  x  x  y\n 10 10 10 10 10  1\n');
  });

  test('quit at the second prompt shows a quotation of several lines', () => {
    const file = scratchFile('q.txt', '=====\nAb,\nand ab.\n=====\n');
    const { stdout } = hunchbox(
      ['cryptoquote', '--quotes', file, '--key', 'bcdefghijklmnopqrstuvwxyza'],
      ['b', 'QUIT'],
    );
    expect(stdout).toContain('You quit.\n\nAb,\nand ab.\n');
  });
});

describe('Solo UNO', () => {
  const args = ['uno', '--deal', 'R1,R2,B2,B3,G3,GW,R4'];

  test('a win, with drawn cards', () => {
    const { stdout } = hunchbox(args, ['b2', '/hint', '1', 'r2', '1', '1', '1', 'uno 1']);
    expect(stdout).toContain('│R1   │ │R2   │ │B2   │');
    expect(stdout).toContain('Draw pile: empty');
    expect(stdout).toMatch(/B2 .* cannot go on R4.*\/advice.*You won/s);
  });

  test('a loss for want of the call', () => {
    expect(hunchbox(args, [...'111111']).stdout).toMatch(/You lost .* call of UNO/);
  });
});

describe('Codebreaker', () => {
  test('the menu, a win, another game at the same level, and goodbye', () => {
    const lines = ['impossible', 'easy', '12', '444', '312', 'hint', '132', 'y', '', 'quit', 'n'];
    const { stdout, status } = hunchbox(['codebreaker', '--secret', '132'], lines);
    expect(stdout).toMatch(
      /Welcome.*very_hard.*Unknown level.*3 symbols, not 2.*444 +no match.*312 +\+-- .*Hint: position/s,
    );
    expect(stdout).toMatch(/in 3 attempts\. Score: 184\..*Enter for easy.*Level easy.*You gave up.*Goodbye!\n$/s);
    expect(status).toBe(0);
  });

  test('--level skips the menu, and a wrong last attempt shows the code', () => {
    const { stdout } = hunchbox(['codebreaker', '--level', 'mlg', '--secret', '1224'], ['1111']);
    expect(stdout).not.toContain('gosu');
    expect(stdout).toContain('The code was 1224');
  });
});

describe.each(GAMES)('%s', (...args) => {
  test('end of input leaves quietly, with no colour in a pipe', () => {
    const { stdout, stderr, status } = hunchbox(args, ['/help', '/nonsense', '\x1b[31m?']);
    expect([stderr, status]).toEqual(['', 0]);
    expect(stdout).toContain('There is no command "/nonsense"');
    expect(stdout).not.toContain('\x1b');
  });

  test('a line of 1 MB is refused in one short line', () => {
    const { stdout, status } = hunchbox(args, ['a'.repeat(1_000_000)]);
    expect(stdout).toContain('too long for a move (1,000,000 characters)');
    expect([stdout.length < 8000, status]).toEqual([true, 0]);
  });

  test('/id gives an ID that play opens', () => {
    const [id] = /hb1\S+/.exec(hunchbox([...args, '--seed', 's'], ['/id']).stdout);
    const dealt = hunchbox([...args, '--seed', 's', '--json'], ['quit']).stdout;
    expect(hunchbox(['play', id, '--json'], ['quit']).stdout).toBe(dealt);
    expect(jsonLines(dealt).map(({ status }) => status)).toEqual(['playing', 'quit']);
  });

  test.each([
    ['Ctrl+C', (child) => child.kill('SIGINT')],
    ['the reader going away', (child) => child.stdout.destroy() && child.stdin.write('/help\n')],
  ])('%s is a quiet exit', async (_, interrupt) => {
    const child = spawn(process.execPath, [PROGRAM, ...args], { env: { HUNCHBOX_HOME: scratchFolder() } });
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    await once(child.stdout, 'data');
    interrupt(child);
    expect([(await once(child, 'exit'))[0], errors]).toEqual([0, '']);
  });
});

test('--json refuses a command that it lacks as a command, not as a move', () => {
  const lines = jsonLines(hunchbox(['wordguess', '1', '--json'], ['/id', '/a', ' /HINT ', '/quit']).stdout);
  expect(lines.slice(1).map(({ code, status, view }) => `${code ?? status} ${view.pattern}`)).toEqual([
    'unknown-command ___',
    'unknown-command ___',
    'playing d_d',
    'quit d_d',
  ]);
});

test('--json gives a line at the start and one for each move read', () => {
  const lines = jsonLines(hunchbox(['wordguess', '1', '--json'], ['a', 'cat', 'x', '/undo', 'd', 'z']).stdout);
  expect(lines.map(({ ok, view }) => `${ok} ${view.pattern} ${view.missed}`.trim())).toEqual([
    'true ___',
    'true _a_',
    'false _a_',
    'true _a_ x',
    'true _a_',
    'true dad',
  ]);
  expect(lines[2]).toMatchObject({ code: 'not-a-letter', legalMoves: expect.arrayContaining(['d']) });
  expect(lines[5]).toMatchObject({ status: 'won', result: { answer: 'dad' } });
});

test('a review is offered, and the game can be taken up from a slip', () => {
  const { stdout } = hunchbox(
    ['codebreaker', '--level', 'medium', '--secret', '1224'],
    ['6666', 'quit', '/review', '1', '1224', 'n'],
  );
  expect(stdout).toMatch(
    /1\. 6666 +(mistake|blunder) +\(coach: 1123\).*Try again from move 1.*10 attempts.*in 1 attempt\..*Goodbye/s,
  );
  expect(hunchbox(['uno', '--deal', 'R1,R2,B2,B3,G3,GW,R4'], [...'111111', 'y']).stdout).toMatch(
    /Review this game\?.*blunder.*Skill/s,
  );
  expect(hunchbox(['wordguess', '--word', 'fern', '--review'], [...'fern']).stdout).toMatch(
    /You got it!\n\nReview.*Luck/s,
  );
});

test('help and version', () => {
  expect(hunchbox([])).toMatchObject({ status: 0, stdout: expect.stringMatching(/wordguess.*Examples:/s) });
  expect(hunchbox(['uno', '--help']).stdout).toMatch(/--deal.*Examples:/s);
  expect(hunchbox(['--version']).stdout).toBe(`${version}\n`);
});

test.each([
  ['codebreaker --level insane', /Unknown level "insane".*very_hard/],
  ['codebreaker --pegs 8 --symbols 15', /limit is 20,000,000/],
  ['codebreaker --pegs four', /pegs must be a whole number from 1 to 8, not "four"/],
  ['codebreaker --secret 12', /secret "12"/],
  ['wordguess 5', /0 to 4/],
  ['wordguess --words missing.txt', /missing\.txt/],
  ['cryptoquote --key abc', /26 letters/],
  ['cryptoquote --key bbdefghijklmnopqrstuvwxyza', /lacks c/],
  ['cryptoquote --key acdefghijklmnopqrstuvwxyzb', /leaves a unchanged/],
  ['uno --deal R1,Y2', /"Y2" is not a card/],
  ['uno --deal R1,R2', /7 to 36 cards/],
  ['play hb1c-6dt595j47q5hctgvpjbb87d1m8', /mistyped/],
  ['uno --fast', /unknown option '--fast'/],
  ['chess', /unknown command 'chess'/],
])('%s is refused', (args, cause) => expectRefusal(hunchbox(args.split(' ')), cause));
