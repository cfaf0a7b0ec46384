import type { Sound } from '../../../engine/audio/sound.ts';

export const SOUNDS = {
  step: { frequency: 110, wave: 'noise', volume: 0.12, release: 0.04, filter: -500 },
  jump: { frequency: 280, volume: 0.45, attack: 0.01, release: 0.14, slide: 4 },
  takeOff: { frequency: 220, volume: 0.4, attack: 0.04, sustain: 0.05, release: 0.25, slide: 2.5, noise: 0.3 },
  wingbeat: { frequency: 160, wave: 'noise', volume: 0.16, attack: 0.06, release: 0.14, filter: -420 },
  tiring: { frequency: 620, wave: 'triangle', volume: 0.3, release: 0.1, slide: -1 },
  exhausted: { frequency: 330, wave: 'triangle', volume: 0.5, sustain: 0.08, release: 0.3, slide: -1.2 },
  land: { frequency: 90, volume: 0.6, release: 0.1, slide: -0.8, noise: 0.4, filter: -400 },
  fruit: { frequency: 587, volume: 0.7, sustain: 0.03, release: 0.4, echo: 0.09 },
  chainEnd: { frequency: 440, volume: 0.35, sustain: 0.1, release: 0.25, jump: -146, jumpTime: 0.1 },
  dive: { frequency: 200, wave: 'noise', volume: 0.14, attack: 0.03, release: 0.16, filter: -700 },
  perfect: {
    frequency: 440,
    wave: 'triangle',
    volume: 0.6,
    sustain: 0.06,
    release: 0.4,
    jump: 220,
    jumpTime: 0.07,
    echo: 0.09,
  },
  splash: { frequency: 320, wave: 'noise', volume: 0.4, attack: 0.02, release: 0.35, filter: -1400 },
  landmark: {
    frequency: 294,
    volume: 0.55,
    attack: 0.02,
    sustain: 0.3,
    release: 0.8,
    jump: 146,
    jumpTime: 0.18,
    echo: 0.2,
  },
  heartbeat: { frequency: 70, volume: 0.7, release: 0.16, slide: -0.3 },
  nightfall: { frequency: 220, wave: 'triangle', volume: 0.5, attack: 0.1, sustain: 0.4, release: 1, slide: -0.15 },
  clock: { frequency: 880, wave: 'triangle', volume: 0.35, release: 0.08 },
} satisfies Record<string, Sound>;

/** A chain climbs the tune's pentatonic scale, in semitones. */
export const CHAIN_NOTES = [0, 2, 4, 7, 9, 12, 14, 16];
