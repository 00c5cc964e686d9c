import { render } from 'ink';
import type { Records, Sitting } from '../../records/records.ts';
import { App } from './app.tsx';
import { coachOnThreads } from './coach-thread.ts';
import { type Key, readKeys } from './keys.ts';
import { type Surroundings, SurroundingsContext } from './surroundings.ts';
import { fits, Terminal, terminalSize } from './terminal.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const NOTICE_MS = 15_000;

interface Start {
  records: Records;
  sitting?: Sitting;
  /** Calls its listener with each warning about storage, those so far included. */
  onNotice(listener: (notice: string) => void): void;
}

interface Ending {
  signal?: NodeJS.Signals;
  error?: unknown;
}

/** Takes over every way in which the program can end: the usual handlers would exit before the last save is written. */
function catchEndings(end: (ending: Ending) => void): () => void {
  const onSignal = (signal: NodeJS.Signals) => end({ signal });
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => end({ error }));
  process.stdout.removeAllListeners('error').on('error', () => end({}));
  process.stdin.on('error', () => end({})).on('end', () => end({}));
  return () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}

/** Runs until the player leaves, and gives the terminal back whatever happens. */
export async function runFullScreen({ records, sitting, onNotice }: Start): Promise<void> {
  const history = sitting ? { finished: [], unfinished: [] } : await records.loadOrEmpty();
  let end: (ending: Ending) => void = () => undefined;
  const ended = new Promise<Ending>((resolve) => {
    end = resolve;
  });
  const releaseSignals = catchEndings(end);
  const terminal = new Terminal();
  const listener: Surroundings['listener'] = {};
  const waiting: Key[] = [];
  let notices: string[] = [];
  let shared: string | undefined;
  let open = true;

  const onShare = (text: string) => {
    shared = text;
  };
  const app = <App {...{ records, sitting, history, onShare }} coach={coachOnThreads()} onQuit={() => end({})} />;
  const tree = () => (
    <SurroundingsContext value={{ size: terminalSize(), notices, listener }}>{app}</SurroundingsContext>
  );
  // `debug` makes Ink write each frame whole and at once, which is what `Terminal` wants.
  const stdout = terminal as unknown as NodeJS.WriteStream;
  const ink = render(tree(), { stdout, debug: true, patchConsole: false, isScreenReaderEnabled: false });
  ink.waitUntilExit().catch((error: unknown) => end({ error }));
  const draw = () => open && ink.rerender(tree());
  const drawAfresh = () => {
    terminal.forget();
    draw();
  };

  // Drawing after each key means that the next meets the state it left. Yielding lets Ctrl+C cut a long paste short.
  function takeKey(): void {
    const [key] = waiting;
    if (!key || !open) return;
    if (fits(terminalSize())) listener.onKey?.(key);
    draw();
    waiting.shift();
    if (waiting.length > 0) setImmediate(takeKey);
  }

  readKeys((key) => {
    if (key.name === 'ctrl+c') end({});
    else if (key.name === 'ctrl+l') drawAfresh();
    else if (waiting.push(key) === 1) takeKey();
  });
  process.stdout.on('resize', drawAfresh);
  onNotice((notice) => {
    notices = [...notices, notice];
    draw();
    setTimeout(() => {
      notices = notices.slice(1);
      draw();
    }, NOTICE_MS).unref();
  });

  const { signal, error } = await ended;
  open = false;
  // Writes happen in order, so this one ends after all that are pending.
  await records.write(async () => undefined);
  terminal.giveBack();
  ink.unmount();
  releaseSignals();
  if (shared) process.stdout.write(`${shared}\n`);
  if (signal) process.kill(process.pid, signal);
  if (error) throw error;
}
