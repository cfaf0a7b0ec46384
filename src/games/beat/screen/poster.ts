import { paintCube, paintGhost } from '../../../engine/neon/cube-art.ts';
import { paintSky } from '../../../engine/neon/sky-art.ts';
import type { Brush } from '../../../engine/paint.ts';
import { courseOf } from '../rules/course.ts';
import { drawn } from '../rules/level.ts';
import { skyOf } from './skies.ts';
import { at, paintNote } from './tile-art.ts';
import { paintTrack } from './track-art.ts';

// biome-ignore format: it is a picture
const PHRASE = drawn(
  '......................o.........',
  '.................###............',
  '..^...=..^^^...#####^^^^^..^^...',
);
const TAKE_OFF = 8;
const GHOSTS = 5;

export function paintPoster(brush: Brush, width: number, height: number): void {
  const sky = skyOf({ song: 4 });
  const tile = Math.min(width / 9, height / 4.8);
  const floor = Math.min(height - 0.7 * tile, height / 2 + 2 * tile);
  paintSky(brush, width, height, floor, sky);
  brush.translate(width / 2 - (TAKE_OFF + 5) * tile, floor);
  brush.scale(tile, tile);
  paintTrack(brush, courseOf({ bpm: 150, song: 1, phrases: [PHRASE] }), -16, 48, sky);
  at(brush, TAKE_OFF + 4.6, -0.6, () => paintNote(brush));
  for (let behind = GHOSTS; behind >= 0; behind--) {
    const flown = 2.3 - behind * 0.42;
    at(brush, TAKE_OFF + flown, -0.5 - 2.2 * (1 - (flown / 2 - 1) ** 2), () => {
      brush.rotate(0.3 - behind * 0.25);
      brush.globalAlpha = behind === 0 ? 1 : 0.7 - behind * 0.1;
      if (behind === 0) paintCube(brush, 1, 'thrilled');
      else paintGhost(brush, 0.75 - behind * 0.08);
    });
  }
}
