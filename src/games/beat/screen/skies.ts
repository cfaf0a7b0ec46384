import type { Sky } from '../../../engine/neon/palette.ts';
import type { Level } from '../rules/level.ts';

/** One for each song. */
const SKIES: readonly Sky[] = [
  { deep: '#0d1238', horizon: '#1c4aa6', light: '#66b8ff' },
  { deep: '#0b1a2b', horizon: '#11604f', light: '#5df2a8' },
  { deep: '#22102e', horizon: '#9a4a24', light: '#ffb066' },
  { deep: '#150f38', horizon: '#5430a8', light: '#b792ff' },
  { deep: '#0b0d2a', horizon: '#3a2f6e', light: '#ffd9a0' },
  { deep: '#0a1733', horizon: '#0f5f7d', light: '#5be6f0' },
  { deep: '#1d0d33', horizon: '#7d2673', light: '#ff8ad4' },
  { deep: '#091a3a', horizon: '#2470b0', light: '#c4e6ff' },
  { deep: '#101a1c', horizon: '#55680f', light: '#e2f55a' },
  { deep: '#1a0b26', horizon: '#701c45', light: '#ffa3c0' },
  { deep: '#0c1120', horizon: '#35445e', light: '#aebfdc' },
  { deep: '#190a3a', horizon: '#6a22b8', light: '#7dffe0' },
];

export function skyOf({ song }: Pick<Level, 'song'>): Sky {
  return SKIES[song - 1];
}
