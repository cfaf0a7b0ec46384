/** The mean of a sample and its standard error. Each is null where there are too few values to give it. */
export function meanAndError(values: readonly number[]): { mean: number | null; error: number | null } {
  const count = values.length;
  if (count === 0) return { mean: null, error: null };
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  return { mean, error: count < 2 ? null : Math.sqrt(squares / (count - 1) / count) };
}
