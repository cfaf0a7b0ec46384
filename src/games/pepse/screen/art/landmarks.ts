import { smoothstep } from '../../../../core/maths.ts';
import { disc, mix, TURN } from '../../../../engine/paint.ts';
import { BLOCK, columnAt } from '../../rules/world.ts';
import type { Landmark } from '../scenery/landmarks.ts';
import { lit, rimLit } from './daylight.ts';
import { type Drawing, type Placing, paintDrawing } from './drawings/drawing.ts';
import { LANDMARKS, SAIL } from './drawings/landmarks.ts';
import type { Lights } from './lights.ts';
import { coverOf, type Shot, secondsOf } from './shot.ts';

const SCALE = 1;
/** The room that a landmark takes above its ground, in pixels. */
export const LANDMARK_HEIGHT = 340;
/** A giant moves with the far hills, and so stays in the picture for this many columns to either side. */
const GIANT_PACE = 0.115;
const GIANT_SIGHT = 190;
/** The knoll that a landmark stands on reaches below any valley beside it. */
const KNOLL: Drawing = [
  [0, 'M-760-620C-520-330-440-20-230-3Q0 12 250-3C440-20 520-330 760-620z'],
  [1, 'M250-3C440-20 520-330 760-620H300C380-330 330-120 120-60Q250-50 250-3z'],
];
const ISLET: Drawing = [[0, 'M-300-22Q-200 6-120 4H120Q200 6 300-22Q0-30-300-22z']];
/** Marks the place from which a giant is best seen. */
const CAIRN: Drawing = [
  [0, 'M-34-12L-26 16L-16 20L-14 38L-6 42L-3 120H2L6 42L16 36L18 18L28 14L34-12z'],
  [1, 'M2 118L52 102L2 84z'],
];

function paintBuilding(shot: Shot, { kind }: Landmark, placing: Placing, tint: (colour: string) => string): void {
  const { brush, daylight, parallax } = shot;
  const { drawing, tones: own, hub } = LANDMARKS[kind];
  const tones = own.split(' ').map(tint);
  const windows = mix(mix(tones[0], '#20203c', 0.3), '#ffd98a', smoothstep(0.85, 0.7, daylight.light));
  paintDrawing(brush, drawing, tones.toSpliced(4, 0, windows), placing);
  if (hub === undefined) return;
  brush.save();
  brush.translate(placing.x, placing.y - hub * placing.scale);
  brush.rotate(0.5 + (parallax ? secondsOf(shot) * 0.4 : 0));
  for (let sail = 0; sail < 4; sail++) {
    brush.rotate(TURN / 4);
    paintDrawing(brush, SAIL, tones, { x: 0, y: 0, scale: placing.scale });
  }
  disc(brush, 0, 0, 8 * placing.scale, tones[0]);
  brush.restore();
}

export function paintLandmark(shot: Shot, lights: Lights): void {
  const { brush, geography, terrain, left, top, width, daylight } = shot;
  const landmark = geography.nearestLandmark(columnAt(left + width / 2));
  const x = landmark.column * BLOCK - left;
  if (Math.abs(x - width / 2) > width / 2 + 760 * SCALE) return;
  const groundAt = (columns: number): number => terrain.heightAt((landmark.column + columns) * BLOCK);
  const tint = (colour: string): string =>
    mix(mix(lit(colour, daylight), rimLit(colour, daylight), 0.55), daylight.haze, 0.08);
  if (landmark.giant) {
    paintDrawing(brush, CAIRN, [tint('#8c8898'), '#ffb454'], { x, y: top - groundAt(0), scale: 1 });
    return;
  }
  const placing = { x, y: top - Math.max(...[-3, -2, -1, 0, 1, 2, 3].map(groundAt)) - 16, scale: SCALE };
  paintBuilding(shot, landmark, placing, tint);
  // Hazy, so that nobody takes it for ground to stand on.
  const slope = mix(mix(daylight.haze, daylight.hills, 0.72), lit(coverOf(shot), daylight), 0.25);
  paintDrawing(brush, KNOLL, [slope, mix(slope, daylight.hills, 0.3)], placing);
  const { lamp } = LANDMARKS[landmark.kind];
  if (lamp !== undefined) lights.paintHalo(shot, 'lamp', { x, y: placing.y - lamp * SCALE }, 0.6 * daylight.night);
}

/** `foot` is the y that it stands at, between two ranges. */
export function paintGiant(shot: Shot, foot: number): void {
  const { brush, geography, width, horizon, daylight, focus, parallax } = shot;
  const landmark = geography.nearestLandmark(columnAt(focus));
  const ahead = landmark.column * BLOCK - focus;
  if (!landmark.giant || Math.abs(ahead) > GIANT_SIGHT * BLOCK) return;
  const x = width * 0.56 + (parallax ? (ahead * GIANT_PACE * width) / 1280 : 0);
  const scale = Math.min((horizon + 50) / 320, width / 280);
  brush.globalAlpha = smoothstep(GIANT_SIGHT, GIANT_SIGHT - 25, Math.abs(ahead) / BLOCK);
  const air = mix(daylight.haze, daylight.hills, 0.4);
  paintBuilding(shot, landmark, { x, y: foot, scale }, (colour) => mix(lit(colour, daylight), air, 0.42));
  paintDrawing(brush, ISLET, [mix(daylight.haze, daylight.hills, 0.55)], { x, y: foot, scale });
  brush.globalAlpha = 1;
}
