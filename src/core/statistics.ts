/** The mean of a sample and its standard error. Each is null where there are too few values to give it. */
export function meanAndError(values: readonly number[]): { mean: number | null; error: number | null } {
  const count = values.length;
  if (count === 0) return { mean: null, error: null };
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  return { mean, error: count < 2 ? null : Math.sqrt(squares / (count - 1) / count) };
}

export interface Interval {
  low: number;
  high: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.96;
const STUDENT_FOR_FEW = [12.706, 4.303, 3.182, 2.776];

/** Student's t for 95%. Beyond the table, Fisher's series is right to within 0.2%. */
function student(freedom: number): number {
  return STUDENT_FOR_FEW[freedom - 1] ?? Z + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
}

/** The mean of a sample and its 95% confidence interval. */
export function intervalOfMean(values: readonly number[]): { mean: number | null; interval: Interval | null } {
  const { mean, error } = meanAndError(values);
  if (mean === null || error === null) return { mean, interval: null };
  const reach = student(values.length - 1) * error;
  return { mean, interval: { low: mean - reach, high: mean + reach } };
}

/** Wilson's 95% interval, which still has a width when all trials, or none, succeed. */
export function intervalOfShare(successes: number, trials: number): Interval {
  const middle = successes + (Z * Z) / 2;
  const reach = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const total = trials + Z * Z;
  return { low: Math.max(0, (middle - reach) / total), high: Math.min(1, (middle + reach) / total) };
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((one, other) => one - other);
  return (sorted[Math.ceil(sorted.length / 2) - 1] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
