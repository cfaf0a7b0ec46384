import type { Sound } from '../../../engine/audio/sound.ts';

export const FIRE: Sound = { frequency: 190, volume: 0.9, sustain: 0.02, release: 0.1, slide: 7 };
export const BOUNCE: Sound = { frequency: 520, wave: 'triangle', volume: 0.4, sustain: 0.005, release: 0.05 };
export const STICK: Sound = { frequency: 240, volume: 0.8, sustain: 0.01, release: 0.07, slide: -3 };
export const POP: Sound = { frequency: 440, volume: 0.8, sustain: 0.01, release: 0.07, slide: 14 };
export const DROP: Sound = { frequency: 700, volume: 0.5, sustain: 0.12, release: 0.25, slide: -2.2, echo: 0.08 };
export const BLAST: Sound = { frequency: 90, wave: 'noise', volume: 1.3, sustain: 0.06, release: 0.45, filter: -900 };
export const BOLT: Sound = {
  frequency: 900,
  wave: 'saw',
  volume: 0.5,
  sustain: 0.08,
  release: 0.2,
  slide: -5,
  noise: 2,
};
export const CHIME: Sound = {
  frequency: 784,
  volume: 0.7,
  sustain: 0.18,
  release: 0.4,
  jump: 262,
  jumpTime: 0.06,
  echo: 0.1,
};
export const DANGER: Sound = { frequency: 147, wave: 'triangle', sustain: 0.1, release: 0.15, echo: 0.22 };

export const SWAP: Sound = { frequency: 330, volume: 0.45, attack: 0.02, release: 0.09, slide: 6 };
export const PUSH: Sound = { frequency: 98, wave: 'triangle', sustain: 0.1, release: 0.25, slide: -0.3, noise: 0.4 };
export const MALUS: Sound = { frequency: 150, wave: 'saw', volume: 0.5, release: 0.22, slide: 3, filter: -900 };

export const HEARTBEAT: Sound = {
  frequency: 72,
  wave: 'triangle',
  volume: 1.4,
  sustain: 0.03,
  release: 0.1,
  echo: 0.15,
};
export const STREAK: Sound = {
  frequency: 523,
  wave: 'triangle',
  volume: 0.5,
  sustain: 0.06,
  release: 0.25,
  echo: 0.07,
};
export const RELIEF: Sound = { frequency: 1500, wave: 'noise', volume: 0.25, sustain: 0.1, release: 0.3, filter: 1800 };
