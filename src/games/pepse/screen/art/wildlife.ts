import { modulo } from '../../../../core/maths.ts';
import { alpha, mix } from '../../../../engine/paint.ts';
import type { Region } from '../../rules/regions.ts';
import { BLOCK, middleOf } from '../../rules/world.ts';
import { chance } from '../scenery/chance.ts';
import { either } from '../scenery/geography.ts';
import { LOOKS } from '../scenery/looks.ts';
import type { Pond } from '../scenery/terrain.ts';
import { lit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { ANIMALS } from './drawings/small-things.ts';
import { plotsIn, type Shot, secondsOf } from './shot.ts';

const PASTURE_COLUMNS = 14;

/** An animal stands on the most level ground of its pasture, and looks about. */
export function paintAnimals(shot: Shot): void {
  const { brush, world, geography, terrain, left, top, daylight, parallax } = shot;
  for (const pasture of plotsIn(shot, PASTURE_COLUMNS * BLOCK)) {
    const luck = chance(world, 'animal', pasture);
    if (luck > 0.6) continue;
    const places = Array.from({ length: PASTURE_COLUMNS - 3 }, (_, index) => pasture * PASTURE_COLUMNS + index);
    const column = places.find((place) => {
      const [before, here, after] = [-20, 0, 20].map((step) => terrain.heightAt(middleOf(place) + step));
      return Math.abs(before - here) < 4 && Math.abs(after - here) < 4 && !world.column(place).tree;
    });
    // The foot of a landmark is left free, since an expedition starts there.
    if (column === undefined || Math.abs(geography.nearestLandmark(column).column - column) < 3) continue;
    const isInPond = (pond: Pond): boolean => pond.left <= middleOf(column) && middleOf(column) <= pond.right;
    if (terrain.pondsBetween(middleOf(column), middleOf(column)).some(isInPond)) continue;
    const { drawing, tones } = ANIMALS[LOOKS[geography.regionFor(column)].animal];
    const time = (parallax ? secondsOf(shot) : 0) + 40 * luck;
    paintDrawing(
      brush,
      drawing,
      tones.map((tone) => mix(tone, lit(tone, daylight), 0.75)),
      {
        x: middleOf(column) - left,
        y: top - terrain.heightAt(middleOf(column)),
        scale: 0.9 + 0.02 * Math.sin(time * 2),
        stretch: time % 14 < 7 ? 1 : -1,
        lean: 0.05 * Math.sin(time * 0.9),
      },
    );
  }
}

/** Swallows, crows, vultures, geese and eagles: how many fly together, their span, and their wingbeats. */
const FLOCKS: Record<Region, { birds: number; span: number; beat: number }> = {
  meadow: { birds: 6, span: 6, beat: 9 },
  forest: { birds: 4, span: 8, beat: 6 },
  dunes: { birds: 2, span: 13, beat: 1.2 },
  lakes: { birds: 9, span: 9, beat: 4 },
  peaks: { birds: 1, span: 18, beat: 1.5 },
  mesa: { birds: 3, span: 12, beat: 1.2 },
};

export function paintBirds(shot: Shot): void {
  const { brush, world, width, horizon, daylight, climate } = shot;
  if (daylight.night === 1) return;
  const { birds, span, beat } = FLOCKS[either(climate.regions)];
  const seconds = secondsOf(shot);
  const lead = modulo(width * 0.3 + seconds * 30 - (shot.parallax ? shot.left * 0.12 : 0), width + 600) - 100;
  brush.beginPath();
  for (let bird = 0; bird < birds; bird++) {
    // They fly in a V.
    const x = lead - bird * span * 2.4;
    const y = horizon * 0.45 + (bird % 2 ? 1 : -1) * bird * span * 0.7 + 10 * chance(world, 'bird', bird);
    const wing = span * (0.2 + 0.4 * Math.sin(seconds * beat + bird * 2));
    brush.moveTo(x - span, y - wing);
    brush.quadraticCurveTo(x - span * 0.3, y - span * 0.45, x, y);
    brush.quadraticCurveTo(x + span * 0.3, y - span * 0.45, x + span, y - wing);
  }
  brush.lineWidth = 1 + span / 12;
  brush.strokeStyle = alpha(daylight.hills, (1 - daylight.night) * Math.abs(1 - 2 * climate.regions.share));
  brush.stroke();
}
