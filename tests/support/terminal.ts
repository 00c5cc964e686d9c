import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { PROGRAM, scratchFolder } from './cli.ts';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) {
  if (process.env.CI) throw new Error('The full-screen tests need tmux, and CI must not skip them.');
  console.warn('Skipping the full-screen tests: tmux is not installed.');
}

// The inner shell notes the program's process ID; the outer one stays, to show what the program left behind.
const SCRIPT = `echo before; sh -c 'echo $$ > "$0"; exec "$@"' "$@"; status=$?; stty -a > "$1.stty"; echo "exit $status"; read line`;

let servers = 0;

/** Runs the built program in an 80 × 24 pseudo-terminal, on a tmux server of its own that ends with the test. */
export function openTerminal(args: string[], env: Record<string, string> = {}) {
  const socket = `hunchbox-test-${process.pid}-${servers++}`;
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-L', socket, ...words], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    });
  const pidFile = join(scratchFolder(), 'pid');
  const home = env.HUNCHBOX_HOME ?? scratchFolder();
  const settings = Object.entries({ ...env, HUNCHBOX_HOME: home }).map(([name, value]) => `${name}=${value}`);
  const command = ['sh', '-c', SCRIPT, 'sh', pidFile, 'env', ...settings, process.execPath, PROGRAM, ...args];
  tmux('new-session', '-d', '-x', '80', '-y', '24', ...command);
  onTestFinished(() => void tmux('kill-server'));

  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags);
  const until = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 10_000, interval: 25 });
  const sees = (wanted: string | RegExp, ...flags: string[]) =>
    until(() => {
      const text = screen(...flags);
      expect(text).toMatch(wanted);
      return text;
    });

  return {
    home,
    screen,
    sees,
    press: (...keys: string[]) => tmux('send-keys', ...keys),
    type: (text: string) => tmux('send-keys', '-l', text),
    paste: (text: string) => tmux('set-buffer', text, ';', 'paste-buffer', '-p'),
    resize: (columns: number, rows: number) => tmux('resize-window', '-x', `${columns}`, '-y', `${rows}`),
    signal: (name: NodeJS.Signals) => process.kill(Number(readFileSync(pidFile, 'utf8')), name),
    scrolledLines: () => Number(tmux('display-message', '-p', '#{history_size}')),

    /** Waits for the exit, checks that the terminal is as it was, and gives what is on it, with wrapped lines joined. */
    async isGivenBack(status: number) {
      const text = await sees(/^exit \d+/m, '-J');
      expect(text).toMatch(new RegExp(`^before\\s[^]*^exit ${status}\\s`, 'm'));
      expect(tmux('display-message', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim()).toBe('0 1 1');
      expect(readFileSync(`${pidFile}.stty`, 'utf8').split(/\s+/)).toEqual(expect.arrayContaining(['icanon', 'echo']));
      return text;
    },
  };
}
