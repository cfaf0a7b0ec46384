// What keeps a match, and Survival, moving.
import { TICKS_PER_SECOND } from '../../../core/game.ts';

/** The ticks for which a loaded cannon is left alone before its player is warned, and before it fires by itself. */
export const WARNING_TICKS = 300;
export const HOLDING_TICKS = { versus: 450, survival: 480 };

/** These modes have new rows, a swap, one shot in the air at a time, and a cannon that fires by itself. */
export function hasPressure(mode: string): mode is keyof typeof HOLDING_TICKS {
  return mode === 'versus' || mode === 'survival';
}

const FIRST_PRESSURE_LIMIT = 8;
const LAST_PRESSURE_LIMIT = 3;
const SHOTS_PER_LIMIT = 20;

/** In Survival: the pressure that brings a new row, once this many shots have been fired. */
export function pressureLimit(shots: number): number {
  return Math.max(LAST_PRESSURE_LIMIT, FIRST_PRESSURE_LIMIT - Math.floor(shots / SHOTS_PER_LIMIT));
}

/** In a match, from each time on, a new row comes after this many shots. No play survives the last, so every round ends. */
const NEW_ROWS = [
  { seconds: 0, shots: 12 },
  { seconds: 60, shots: 8 },
  { seconds: 120, shots: 4 },
  { seconds: 150, shots: 2 },
  { seconds: 180, shots: 1 },
];

export function shotsPerRow(ticks: number): number {
  return (NEW_ROWS.findLast(({ seconds }) => ticks >= seconds * TICKS_PER_SECOND) ?? NEW_ROWS[0]).shots;
}
