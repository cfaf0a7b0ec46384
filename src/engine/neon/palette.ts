// The cube's world, in which two games are played.
import { hashText } from '../../core/random.ts';

export const LIME = '#9df25a';
export const RED = '#ff5d73';
export const CYAN = '#4fe0ff';
export const DULL = '#7c81a8';
export const GOLD = '#ffd66b';

export interface Sky {
  deep: string;
  horizon: string;
  light: string;
}

export const SKIES: readonly Sky[] = [
  { deep: '#0b1a2b', horizon: '#11604f', light: '#5df2a8' },
  { deep: '#0d1238', horizon: '#1c4aa6', light: '#66b8ff' },
  { deep: '#150f38', horizon: '#5430a8', light: '#b792ff' },
  { deep: '#1d0d33', horizon: '#7d2673', light: '#ff8ad4' },
  { deep: '#0a1733', horizon: '#0f5f7d', light: '#5be6f0' },
];

/** Each level has a sky of its own, and always the same one. */
export function skyOf(tiles: string): Sky {
  return SKIES[hashText(tiles) % SKIES.length];
}
