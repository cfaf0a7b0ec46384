// A stretch of a level as a still picture, for the poster, thumbnails and the designer.
import type { Sky } from '../../../engine/neon/palette.ts';
import type { Brush } from '../../../engine/paint.ts';
import { type Course, columnAt } from '../rules/course.ts';
import { EMPTY, ROWS } from '../rules/level.ts';
import { TILES_PER_BAR } from '../rules/tempo.ts';
import { at, PORTAL_COLOURS, paintCell, paintFloorBar, paintPortalColumn } from './tile-art.ts';

/** Paints in tiles. The origin is on the floor, under the middle of the level's first tile. */
export function paintTrack(brush: Brush, course: Course, from: number, to: number, sky: Sky): void {
  for (let tile = Math.floor(from / TILES_PER_BAR) * TILES_PER_BAR; tile < to; tile += TILES_PER_BAR) {
    at(brush, tile, 0, () => paintFloorBar(brush, sky));
  }
  for (let tile = from; tile < to; tile++) {
    const { upright, flipped } = columnAt(course, tile);
    [...upright.cells].forEach((cell, row) => {
      if (cell in PORTAL_COLOURS) at(brush, tile, -ROWS / 2, () => paintPortalColumn(brush, cell));
      else if (cell !== EMPTY) at(brush, tile, -row - 0.5, () => paintCell(brush, cell, flipped, sky));
    });
  }
}
