/** The value of `--name=value` on the benchmark's command line. */
export function flag(name: string): string | undefined {
  return process.argv.find((word) => word.startsWith(`--${name}=`))?.slice(name.length + 3);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return mean(sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1));
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length * percent) / 100)];
}

/** The median milliseconds of each task. They take turns, after one warm-up each, so that drift hits all alike. */
export function timeInTurns(tasks: readonly (() => unknown)[], rounds = 5): number[] {
  for (const task of tasks) task();
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, index) => {
      globalThis.gc?.();
      const started = performance.now();
      task();
      times[index].push(performance.now() - started);
    });
  }
  return times.map(median);
}

export interface Target {
  atLeast?: number;
  atMost?: number;
}

/** Prints one measured figure, and whether it meets its target if it has one. */
export function report(measure: string, value: number, unit: string, { atLeast, atMost }: Target = {}): void {
  const show = (figure: number): string =>
    figure.toLocaleString('en', { maximumFractionDigits: Math.abs(figure) >= 1000 ? 0 : 2 }) + unit;
  const met = (atLeast === undefined || value >= atLeast) && (atMost === undefined || value <= atMost);
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${show(atLeast)}`]),
    ...(atMost === undefined ? [] : [`at most ${show(atMost)}`]),
  ];
  const verdict = bounds.length === 0 ? '' : `  ${met ? 'met' : 'MISSED'}: ${bounds.join(', ')}`;
  console.log(`  ${measure.padEnd(68)} ${show(value).padStart(14)}${verdict}`);
}

/** The median milliseconds of tasks that wait for an answer. They take turns, after five warm-ups each. */
export async function timeAnswers(tasks: readonly (() => Promise<unknown>)[], rounds: number): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = -5; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const started = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - started);
    }
  }
  return times.map(median);
}
