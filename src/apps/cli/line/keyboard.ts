import { createInterface } from 'node:readline';

export interface Keyboard {
  /** The next line, or undefined once input has ended or Ctrl+C was pressed. */
  ask(prompt: string): Promise<string | undefined>;
  /** Whether a person is typing at a terminal. */
  interactive: boolean;
}

/** Lends standard input, a line at a time, and gives the terminal back afterwards. */
export async function withKeyboard<Result>(use: (keyboard: Keyboard) => Promise<Result>): Promise<Result> {
  const interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: interactive,
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  const leave = () => {
    if (interactive) process.stdout.write('\n');
    reader.close();
    process.exit(0);
  };
  reader.on('SIGINT', leave);
  process.on('SIGINT', leave);
  let open = true;
  reader.on('close', () => {
    open = false;
  });

  const ask = async (prompt: string) => {
    if (interactive && open) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else process.stdout.write(prompt);
    const line = await lines.next();
    if (!line.done) return line.value;
    if (process.stdout.isTTY) process.stdout.write('\n');
    return undefined;
  };

  try {
    return await use({ ask, interactive });
  } finally {
    process.off('SIGINT', leave);
    reader.close();
    // A pipe whose writer stays open would keep the process alive.
    process.stdin.unref?.();
  }
}
