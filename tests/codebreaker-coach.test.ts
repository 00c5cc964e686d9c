import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectRefusal, hunchbox, PROGRAM } from './support/cli.ts';

const json = (args) => JSON.parse(hunchbox([...args.split(' '), '--json']).stdout);

test('/advice gives a move and a reason', () => {
  expect(hunchbox(['codebreaker', '--level', 'medium'], ['/advice']).stdout).toMatch(
    /Advice: 1123\. 1,296 codes are possible/,
  );
});

test('solve takes counts or marks', () => {
  expect(json('solve codebreaker 1122=1,0 1344=0,1')).toMatchObject({
    remaining: 44,
    move: expect.stringMatching(/^[1-6]{4}$/),
  });
  expect(json('solve codebreaker 1122=+ 1344=-')).toEqual(json('solve codebreaker 1122=1,0 1344=0,1'));
});

test('strategy prints a tree', () => {
  expect(json('strategy --pegs 1 --symbols 2 --tree').tree).toEqual({ guess: '1', next: { '0,0': { guess: '2' } } });
});

test('best, on its threads, beats entropy', () => {
  expect(json('strategy --pegs 4 --symbols 9 --method best').total).toBeLessThan(
    json('strategy --pegs 4 --symbols 9 --method entropy').total,
  );
});

test('Ctrl+C stops a search', async () => {
  const child = spawn(process.execPath, [PROGRAM, ...'strategy --pegs 6 --symbols 6 --method best'.split(' ')]);
  await setTimeout(700);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

test.each([
  ['solve codebreaker 1122=3,1', /Row 1 \(1122=3,1\) cannot be true/],
  ['solve codebreaker 1122', /not a row/],
  ['solve codebreaker 1199=0,0', /"9" is not a symbol/],
  ['solve codebreaker 1122=3,3', /more marks/],
  ['strategy --pegs 6 --symbols 6 --method optimal', /limited to 3 symbols/],
  ['strategy --level gosu', /limited to 1,000,000 codes/],
  ['strategy --method magic', /Unknown method/],
])('%s is refused', (args, cause) => expectRefusal(hunchbox(args.split(' ')), cause));
