import type { Sound } from '../../../../engine/audio/sound.ts';

export const VOYAGE_SOUNDS = {
  step: { frequency: 300, wave: 'triangle', volume: 0.4, sustain: 0.01, release: 0.09, slide: 3 },
  crystal: { frequency: 880, volume: 0.6, sustain: 0.05, release: 0.35, jump: 440, jumpTime: 0.05, echo: 0.08 },
  destroy: { frequency: 700, wave: 'square', volume: 0.3, sustain: 0.02, release: 0.14, slide: -12, filter: -1800 },
  chase: { frequency: 95, wave: 'saw', volume: 0.35, sustain: 0.03, release: 0.1, modulation: 30, filter: -600 },
  lure: { frequency: 420, wave: 'saw', volume: 0.5, sustain: 0.05, release: 0.3, slide: -3, noise: 1, filter: -1200 },
  gate: { frequency: 220, volume: 0.7, attack: 0.05, sustain: 0.2, release: 0.4, slide: 5, echo: 0.1 },
} satisfies Record<string, Sound>;
