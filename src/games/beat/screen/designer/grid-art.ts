import { GOLD, LIME, type Sky } from '../../../../engine/neon/palette.ts';
import { alpha, type Brush, DANGER, disc, linear, mix } from '../../../../engine/paint.ts';
import type { Findings } from '../../coach/proof.ts';
import type { Press } from '../../coach/route.ts';
import type { Course } from '../../rules/course.ts';
import { cubeAtRunUp, heightOf, press, step } from '../../rules/cube.ts';
import { ROWS } from '../../rules/level.ts';
import { TILE, TILES_PER_BAR, TILES_PER_BEAT, TILES_PER_PHRASE } from '../../rules/tempo.ts';
import { at, paintNote } from '../tile-art.ts';
import { paintTrack } from '../track-art.ts';

function paintLines(brush: Brush, first: number, sky: Sky): void {
  brush.fillStyle = linear(brush, 0, -ROWS, 0, 0, [
    [0, sky.deep],
    [1, mix(sky.deep, sky.horizon, 0.55)],
  ]);
  brush.fillRect(first - 0.5, -ROWS, TILES_PER_PHRASE, ROWS);
  for (let tile = first; tile < first + TILES_PER_PHRASE; tile++) {
    brush.fillStyle = alpha(sky.light, tile % TILES_PER_BAR === 0 ? 0.2 : tile % TILES_PER_BEAT === 0 ? 0.1 : 0);
    brush.fillRect(tile - 0.5, -ROWS, 1, ROWS);
    brush.fillStyle = alpha(sky.light, 0.12);
    brush.fillRect(tile - 0.5, -ROWS, 0.03, ROWS);
  }
  for (let row = 1; row < ROWS; row++) brush.fillRect(first - 0.5, -row, TILES_PER_PHRASE, 0.03);
}

/** The way that the presses take, as a dot for each tick. */
function paintRoute(brush: Brush, course: Course, first: number, presses: readonly Press[]): void {
  const { ticksPerTile } = course.tempo;
  const cube = cubeAtRunUp(course);
  let next = 0;
  while (cube.tick < (first + TILES_PER_PHRASE) * ticksPerTile) {
    if (presses[next]?.tick === cube.tick) {
      press(cube);
      next++;
    }
    if (step(course, cube, cube.tick < presses[next - 1]?.until)) return;
    if (cube.tick >= (first - 1) * ticksPerTile)
      disc(brush, cube.tick / ticksPerTile, -heightOf(cube) / TILE - 0.5, 0.045, alpha(LIME, 0.8));
  }
}

function frame(brush: Brush, x: number, y: number, width: number, height: number, colour: string): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, 0.15);
  brush.fillStyle = alpha(colour, 0.2);
  brush.fill();
  brush.lineWidth = 0.06;
  brush.strokeStyle = colour;
  brush.stroke();
}

/** Paints the phrase that begins at the tile `first`, in tiles, with the origin at the picture's top left. */
export function paintPhrase(brush: Brush, course: Course, first: number, sky: Sky, findings?: Findings): void {
  const { ticksPerTile } = course.tempo;
  brush.translate(0.5 - first, ROWS);
  paintLines(brush, first, sky);
  paintTrack(brush, course, first, first + TILES_PER_PHRASE, sky);
  if (!findings) return;
  const { presses, tightest, blocked } = findings;
  if (blocked === null) paintRoute(brush, course, first, presses);
  else frame(brush, blocked - 0.5, -ROWS, 1, ROWS, DANGER);
  if (tightest) {
    const { opens, window, height } = tightest;
    frame(brush, (opens - 0.5) / ticksPerTile, -height / TILE - 1, window / ticksPerTile, 1, GOLD);
  }
  for (const { tick, height } of presses) {
    const tile = tick / ticksPerTile;
    if (Math.abs(tile - first) <= TILES_PER_PHRASE) at(brush, tile, -height / TILE - 0.5, () => paintNote(brush));
  }
}
