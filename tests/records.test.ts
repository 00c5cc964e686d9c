import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectRefusal, hunchbox, jsonLines, PROGRAM, scratchFile, scratchFolder } from './support/cli.ts';

function computer(home = scratchFolder()) {
  const env = { HUNCHBOX_HOME: home };
  const run = (command, ...lines) => hunchbox(command.split(' '), lines, env);
  const start = (command) => spawn(process.execPath, [PROGRAM, ...command.split(' ')], { env });
  const stats = (game) => JSON.parse(run('stats --json').stdout).games[game];
  return { home, run, start, stats };
}

test('resume goes on, review looks back, and stats add up', () => {
  const { run, stats } = computer();
  const { answer } = jsonLines(run('codebreaker --seed 7 --json', 'quit').stdout)[1].result;
  run('codebreaker --seed 7 --level medium', '1123');
  run('wordguess 1', 'a');
  expect(run('resume', 'd').stdout).toMatch(/^Missed.*\nCurrent guess: _a_.*You got it!\n$/s);
  expect(run('resume codebreaker', answer).stdout).toMatch(/1123 .*9 attempts.*in 2 attempts/s);
  expectRefusal(run('resume'), /no unfinished game/);
  expect(run('review').stdout).toMatch(/1\. 1123 +best.*Skill \d+ of 100/s);
  expect(JSON.parse(run('review wordguess --json').stdout).moves).toHaveLength(2);
  expect([stats('codebreaker'), stats('wordguess').played]).toMatchObject([{ played: 1, won: 1, skill: [{}] }, 0]);
  expect(run('stats').stdout).toMatch(/1 played, 1 won \(100%\).*█+ 1.*Skill/s);
});

test("today's daily gives a streak, and a result that spoils nothing", () => {
  const { run, stats } = computer();
  const { answer } = jsonLines(run('wordguess --daily --json', 'quit').stdout)[1].result;
  const [, shared] = run('wordguess --daily', ...new Set(answer)).stdout.split('You got it!\n');
  expect(shared).toMatch(/^\nHunchbox Word Guess \d{4}-\d\d-\d\d\n🟩+/u);
  expect(shared).not.toContain(answer);
  expect(stats('wordguess')).toMatchObject({ played: 1, won: 1, streak: 1, bestStreak: 1 });
});

test.each(['--no-save', '--json'])('%s stores nothing', (flag) => {
  const { run, home } = computer();
  run(`codebreaker --level easy ${flag}`, 'hint', 'quit');
  expect(readdirSync(home)).toEqual([]);
});

test('killed at any instant, it loses at most the move being made', async () => {
  for (const delay of [0, 1, 3, 7, 15, 30, 60]) {
    const { start, run } = computer();
    const child = start('codebreaker --secret 6666 --attempts 1000');
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    const answered = () => output.split('no match').length - 1;
    child.stdin.write('1111\n'.repeat(900));
    while (answered() === 0) await once(child.stdout, 'data');
    await setTimeout(delay);
    child.kill('SIGKILL');
    await once(child, 'close');
    const { stdout, stderr } = run('resume --json');
    expect(stderr).toBe('');
    expect([0, 1]).toContain(jsonLines(stdout)[0].view.history.length - answered());
  }
});

test('several running at once keep all their results', async () => {
  const { start, stats } = computer();
  const children = Array.from({ length: 6 }, () => start('codebreaker --level mlg'));
  for (const child of children) child.stdout.resume() && child.stdin.end('1111\ny\n\n'.repeat(25));
  await Promise.all(children.map((child) => once(child, 'close')));
  expect(stats('codebreaker').played).toBe(150);
});

test('damage is set aside and told of once, and the rest is kept', () => {
  const { run, stats, home } = computer();
  run('codebreaker --level mlg', '1111');
  appendFileSync(join(home, 'finished.jsonl'), '{"format":1,"key":"torn');
  run('codebreaker --level mlg', '1111');
  run('wordguess 1', 'a');
  truncateSync(join(home, 'unfinished', readdirSync(join(home, 'unfinished'))[0]), 30);
  expect(run('stats').stderr).toMatch(
    /1 line of your finished games .* set aside.*\n.*An unfinished game .* set aside/,
  );
  expect([run('stats').stderr, stats('codebreaker').played]).toEqual(['', 2]);
  const kept = readdirSync(join(home, 'damaged')).map((name) => readFileSync(join(home, 'damaged', name), 'utf8'));
  expect(kept.map(({ length }) => length).sort()).toEqual([23, 30]);
});

test('records of a newer version are left alone', () => {
  const { run, home } = computer();
  run('wordguess 1', 'a');
  const file = join(home, 'unfinished', readdirSync(join(home, 'unfinished'))[0]);
  writeFileSync(file, '{"format":2}');
  expect(run('stats').stderr).toMatch(/newer Hunchbox/);
  expect([readFileSync(file, 'utf8'), readdirSync(home)]).toEqual(['{"format":2}', ['unfinished']]);
});

test('where nothing can be written, it warns once and plays on', () => {
  const { stdout, stderr, status } = computer(join(scratchFile('file', ''), 'home')).run('wordguess 1', ...'cad');
  expect([stdout, stderr, status]).toEqual([
    expect.stringMatching(/You got it!\n$/),
    expect.stringMatching(/^hunchbox: .*cannot be saved.*\n$/),
    0,
  ]);
});

test('export and import move games between devices', () => {
  const [one, other] = [computer(), computer()];
  const file = scratchFile('games.json', 'my essay');
  one.run('codebreaker --level mlg', '1111');
  expectRefusal(one.run(`export ${file}`), /holds something else/);
  expectRefusal(one.run(`export ${file}/inside`), /Cannot write .*is not a folder/);
  expectRefusal(one.run('export -'), /not the name of a file/);
  expectRefusal(other.run(`import ${file}`), /not a Hunchbox export/);
  expect(one.run(`export ${file} --force`).stdout).toMatch(/Exported 1 game/);
  expect([1, 2].map(() => JSON.parse(other.run(`import ${file} --json`).stdout).added)).toEqual([1, 0]);
  expect(other.stats('codebreaker')).toEqual(one.stats('codebreaker'));
  truncateSync(file, 51 << 20);
  expectRefusal(other.run(`import ${file}`), /over 50 MB/);
});

test('a data folder of format 1 opens whole', () => {
  const { run, home } = computer();
  cpSync('tests/fixtures/home-format-1', home, { recursive: true });
  const file = join(scratchFolder(), 'games.json');
  expect(run(`export ${file}`).stderr).toBe('');
  expect(JSON.parse(readFileSync(file, 'utf8')).games).toEqual(
    JSON.parse(readFileSync('tests/fixtures/export-format-1.json', 'utf8')).games,
  );
});

test.each([
  ['uno --daily 2026-11-30', /first was on 2026-12-01/],
  ['uno --daily 2027-02-30', /not a date/],
  ['wordguess --daily --level hard', /cannot be used together/],
  ['resume chess', /Unknown game/],
  ['uno --tui', /needs a terminal/],
])('%s is refused', (command, cause) => expectRefusal(computer().run(command), cause));
