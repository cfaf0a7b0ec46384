import type { Sound } from '../../../engine/audio/sound.ts';

export const SOUNDS = {
  rest: { frequency: 260, volume: 0.6, attack: 0.02, sustain: 0.04, release: 0.16, slide: 1.6 },
  jump: { frequency: 170, wave: 'saw', volume: 0.6, attack: 0.03, sustain: 0.08, release: 0.2, slide: 7, filter: -900 },
  fall: { frequency: 150, wave: 'triangle', volume: 0.45, release: 0.11, slide: -2 },
  stack: {
    frequency: 520,
    wave: 'square',
    volume: 0.25,
    sustain: 0.08,
    release: 0.12,
    jump: 260,
    jumpTime: 0.06,
    filter: -1200,
  },
  hit: { frequency: 80, wave: 'noise', volume: 1.2, sustain: 0.06, release: 0.45, noise: 1.5, filter: -700 },
  zap: { frequency: 900, wave: 'saw', volume: 0.5, sustain: 0.1, release: 0.14, slide: -7, noise: 0.6, modulation: 60 },
  alarm: { frequency: 660, wave: 'triangle', volume: 0.4, sustain: 0.2, release: 0.1, jump: -160, jumpTime: 0.12 },
  inReach: { frequency: 784, volume: 0.6, sustain: 0.12, release: 0.5, jump: 392, jumpTime: 0.1, echo: 0.1 },
  hyperspace: {
    frequency: 55,
    wave: 'saw',
    volume: 0.7,
    attack: 0.5,
    sustain: 0.5,
    release: 1.2,
    slide: 0.7,
    noise: 0.3,
    filter: -700,
  },
} satisfies Record<string, Sound>;
