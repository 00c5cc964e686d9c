import { SingleBar } from 'cli-progress';

const PATIENCE_MS = 700;
const STEPS = 1000;

/** Runs `work`, with a progress bar on standard error once it has taken long enough to need one. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const format = `${label} [{bar}] {percentage}%`;
  // `linewrap: true` leaves the terminal's settings alone, so that Ctrl+C has nothing to restore.
  const bar = new SingleBar({
    format,
    barsize: 30,
    linewrap: true,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const began = performance.now();
  let shown = -1;
  const onProgress = (share: number) => {
    const step = Math.floor(share * STEPS);
    if (step === shown || performance.now() - began < (process.stderr.isTTY ? PATIENCE_MS : 10_000)) return;
    if (shown < 0) bar.start(STEPS, step);
    else bar.update(step);
    shown = step;
  };
  const timer = setTimeout(() => shown < 0 && onProgress(0), PATIENCE_MS + 50);
  try {
    return await work(onProgress);
  } finally {
    clearTimeout(timer);
    bar.stop();
  }
}
