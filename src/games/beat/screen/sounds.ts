import type { Sound } from '../../../engine/audio/sound.ts';

// None has a clear pitch, so that they suit a song in any key.
export const TAP: Sound = { frequency: 900, wave: 'noise', volume: 0.25, sustain: 0.005, release: 0.03, noise: 2 };
export const STRAY: Sound = { frequency: 120, volume: 0.8, sustain: 0.01, release: 0.08, slide: -1, noise: 0.3 };
export const WHOOSH: Sound = {
  frequency: 300,
  wave: 'noise',
  volume: 0.4,
  attack: 0.02,
  sustain: 0.08,
  release: 0.2,
  slide: 6,
  noise: 4,
  filter: -3000,
};
export const CRASH: Sound = { frequency: 520, wave: 'noise', sustain: 0.04, release: 0.3, slide: -2, noise: 3 };
