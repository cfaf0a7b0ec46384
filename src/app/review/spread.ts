/** Moves rising positions from 0 to 100 apart, so that each has a width of `gap` to itself within that range. */
export function spread(positions: readonly number[], gap: number): number[] {
  const moved: number[] = [];
  for (const position of positions) moved.push(Math.max(position, (moved.at(-1) ?? -gap / 2) + gap));
  return moved.map((position, index) => Math.min(position, 100 - gap * (moved.length - index - 0.5)));
}
