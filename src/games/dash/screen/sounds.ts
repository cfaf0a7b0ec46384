import type { Sound } from '../../../engine/audio/sound.ts';

export const HOP: Sound = { frequency: 262, wave: 'triangle', volume: 0.8, sustain: 0.04, release: 0.11, slide: 3 };
export const LAND: Sound = { frequency: 110, volume: 0.9, sustain: 0.01, release: 0.08, slide: -1, noise: 0.3 };
export const CHARGE: Sound = { frequency: 440, volume: 0.7, sustain: 0.07, release: 0.16, jump: 220, jumpTime: 0.05 };
export const WARP: Sound = {
  frequency: 330,
  wave: 'saw',
  volume: 0.5,
  attack: 0.02,
  sustain: 0.1,
  release: 0.2,
  slide: 9,
  echo: 0.06,
  filter: -2400,
};
export const SHATTER: Sound = {
  frequency: 520,
  wave: 'noise',
  volume: 1.1,
  sustain: 0.04,
  release: 0.4,
  slide: -2,
  noise: 3,
};
export const PLUNGE: Sound = { frequency: 660, wave: 'triangle', volume: 0.7, sustain: 0.25, release: 0.3, slide: -2 };
