// What keeps a match moving.
import { TICKS_PER_SECOND } from '../../../core/game.ts';

/** The ticks for which a loaded cannon is left alone before its player is warned, and before it fires by itself. */
export const WARNING_TICKS = 300;
export const HOLDING_TICKS = 450;

/** From each time on, a new row comes after this many shots. No play survives the last, so every round ends. */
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
