import { lerp } from '../../../../core/maths.ts';
import { alpha, mix } from '../../../../engine/paint.ts';
import { lit } from './daylight.ts';
import { regional, type Shot, secondsOf } from './shot.ts';

const BED_POINTS = 12;

/** Ponds are painted over the traveller, who is seen through them. */
export function paintPonds(shot: Shot): void {
  const { brush, terrain, left, top, width, daylight, parallax } = shot;
  const own = regional(shot, ({ water }) => water);
  const water = mix(mix(own, lit(own, daylight), 0.45), daylight.sky, 0.15);
  for (const pond of terrain.pondsBetween(left, left + width)) {
    const [from, length, surface] = [pond.left - left, pond.right - pond.left, top - pond.level];
    brush.beginPath();
    brush.moveTo(from, surface);
    for (let point = 0; point <= BED_POINTS; point++) {
      const x = lerp(pond.left, pond.right - 0.01, point / BED_POINTS);
      brush.lineTo(x - left, top - terrain.heightAt(x) + 3);
    }
    brush.lineTo(from + length, surface);
    brush.fillStyle = alpha(water, 0.86);
    brush.fill();
    brush.fillStyle = mix(water, '#ffffff', 0.65);
    brush.fillRect(from, surface - 1, length, 3);
    for (const [place, depth] of [
      [0.3, 9],
      [0.56, 16],
    ]) {
      const drift = parallax ? 0.05 * Math.sin(secondsOf(shot) * 1.2 + depth) : 0;
      brush.fillRect(from + (place + drift) * length, surface + depth, length * 0.14, 1.5);
    }
  }
}
