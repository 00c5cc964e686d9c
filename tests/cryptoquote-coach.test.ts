import { expect, test } from 'vitest';
import { expectRefusal, hunchbox, jsonLines, scratchFile } from './support/cli.ts';

const PLAIN = 'the children went down to the river after school';
const CIPHER = PLAIN.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 94) % 26)));

test('solve takes an argument, a file or standard input', () => {
  const file = scratchFile('puzzle.txt', Buffer.from(`\ufeff${CIPHER}`, 'utf16le'));
  for (const { stdout } of [
    hunchbox(['solve', 'cryptoquote', CIPHER]),
    hunchbox(['solve', 'cryptoquote', '--file', file]),
    hunchbox(['solve', 'cryptoquote'], [CIPHER]),
  ]) {
    expect(stdout.split('\n')[0]).toBe(PLAIN);
  }
});

test('--lines answers line for line, even past a bad one', () => {
  const { stdout, stderr, status } = hunchbox(
    ['solve', 'cryptoquote', '--lines', '--json', '--top', '1'],
    [CIPHER, '123', CIPHER],
  );
  expect(jsonLines(stdout).map(({ solutions }) => solutions.map(({ text }) => text))).toEqual([[PLAIN], [], [PLAIN]]);
  expect([stderr, status]).toEqual([expect.stringMatching(/Puzzle 2: .*no letters/), 2]);
});

test("--cipher says that the answer is the solver's reading", () => {
  const { stdout } = hunchbox(
    ['cryptoquote', '--cipher', CIPHER, '--clue', 'w=t', '--clue', 'H equals E'],
    ['/advice', 'quit'],
  );
  expect(stdout).toMatch(/solver's reading.*\nTkE .*Advice: [a-z]=[a-z]\./s);
  expect(stdout).toContain(PLAIN);
});

test('clues that conflict are refused', () =>
  expectRefusal(hunchbox(['solve', 'cryptoquote', CIPHER, '--clue', 'w=t,h=t']), /cannot both be true/));
