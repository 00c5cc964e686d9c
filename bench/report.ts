let misses = 0;

const shown = (value: number) =>
  (Number.isInteger(value) ? value : Number(value.toPrecision(4))).toLocaleString('en', { maximumFractionDigits: 4 });

interface Target {
  atMost?: number;
  atLeast?: number;
}

/** Prints a measured figure beside its target, if it has one. */
export function report(label: string, value: number, unit: string, { atMost, atLeast }: Target = {}): void {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound =
    atMost === undefined ? atLeast !== undefined && `at least ${shown(atLeast)}` : `at most ${shown(atMost)}`;
  if (!met) misses++;
  const verdict = bound ? `${met ? 'ok' : 'MISSED'} (${bound})` : '';
  console.log(`  ${label.padEnd(58)}${shown(value).padStart(10)} ${unit.padEnd(12)}${verdict}`.trimEnd());
}

export const missedTargets = () => misses;

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN;
}

/** The result of `work`, and its time in milliseconds. */
export async function timed<Result>(work: () => Result | Promise<Result>): Promise<[Result, number]> {
  const started = performance.now();
  const result = await work();
  return [result, performance.now() - started];
}

/** The peak of this process, which also holds the TypeScript loader. */
export function reportMemory(atMost: number): void {
  report('peak memory', process.resourceUsage().maxRSS / 1024, 'MB', { atMost });
}

export const largest = (values: readonly number[]) => values.reduce((most, value) => Math.max(most, value), 0);
