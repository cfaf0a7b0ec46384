import { LOSS_SOUND, type Sound, WIN_SOUND } from '../../../engine/audio/sound.ts';
import type { Stage } from '../../../engine/stage.ts';
import { isDifficult } from '../rules/scoring.ts';
import type { BlocksEvent, LockEvent } from '../rules/state.ts';

export const SOUNDS = {
  shift: { frequency: 520, wave: 'triangle', volume: 0.2, release: 0.025 },
  turn: { frequency: 660, wave: 'triangle', volume: 0.28, release: 0.05, slide: 5 },
  spin: { frequency: 880, volume: 0.5, sustain: 0.04, release: 0.16, jump: 440, jumpTime: 0.04 },
  down: { frequency: 300, wave: 'triangle', volume: 0.12, release: 0.02 },
  land: { frequency: 190, wave: 'triangle', volume: 0.3, release: 0.04 },
  hold: { frequency: 330, volume: 0.45, attack: 0.02, release: 0.11, slide: 6 },
  drop: { frequency: 130, wave: 'triangle', volume: 0.9, release: 0.12, slide: -2, noise: 0.4, filter: -900 },
  lock: { frequency: 210, wave: 'triangle', volume: 0.5, release: 0.07, slide: -2 },
  chime: { frequency: 523, wave: 'triangle', volume: 0.5, sustain: 0.03, release: 0.3, echo: 0.07 },
  boom: { frequency: 70, volume: 1, sustain: 0.06, release: 0.45, slide: -0.15, noise: 0.3 },
  level: {
    frequency: 440,
    wave: 'triangle',
    volume: 0.5,
    sustain: 0.24,
    release: 0.3,
    jump: 220,
    jumpTime: 0.08,
    repeat: 0.16,
  },
  rise: { frequency: 80, wave: 'saw', volume: 0.8, sustain: 0.08, release: 0.22, slide: 0.8, noise: 0.6, filter: -700 },
  heartbeat: { frequency: 95, wave: 'triangle', volume: 0.7, attack: 0.01, release: 0.14, echo: 0.17 },
  countdown: { frequency: 988, volume: 0.4, sustain: 0.04, release: 0.08 },
} satisfies Record<string, Sound>;

/** A clear plays one note of a chord for each row, and a combo moves the chord up a scale. */
const CHORD = [0, 4, 7, 12];
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16];

function playLock(stage: Stage, { rows, spin, combo, byItself, perfect }: LockEvent): void {
  if (byItself) stage.play(SOUNDS.lock);
  const root = SCALE[Math.min(Math.max(combo - 1, 0), SCALE.length - 1)];
  for (let row = 0; row < rows; row++) stage.play(SOUNDS.chime, { semitones: root + CHORD[row], delay: row * 45 });
  if (isDifficult(rows, spin)) stage.play(SOUNDS.boom);
  if (perfect) stage.play(WIN_SOUND, { semitones: 5, delay: 200 });
}

export function playEvent(stage: Stage, event: BlocksEvent): void {
  if (event.type === 'lock') playLock(stage, event);
  else if (event.type === 'turn') stage.play(event.spin === 'none' ? SOUNDS.turn : SOUNDS.spin);
  else if (event.type === 'end')
    stage.play(event.ending === 'goal' || event.ending === 'time' ? WIN_SOUND : LOSS_SOUND);
  else if (event.type === 'retake') stage.play(SOUNDS.hold);
  else stage.play(SOUNDS[event.type]);
}
