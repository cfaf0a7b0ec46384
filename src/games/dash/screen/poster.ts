import { paintCube, paintGhost } from '../../../engine/neon/cube-art.ts';
import { SKIES } from '../../../engine/neon/palette.ts';
import { PORTAL_MIDDLE, paintChevrons } from '../../../engine/neon/prop-art.ts';
import { paintPeaks, paintSky, paintTowers } from '../../../engine/neon/sky-art.ts';
import { type Brush, paintCanvas } from '../../../engine/paint.ts';
import { arcAt, paintFloor, paintSpike, paintTeleport } from './track-art.ts';

/** Around the middle of the picture, where the cube is in mid-hop. */
const TILES = '_^__*_^_^^_*^__^^__';
const TAKE_OFF = 7;
const FLOWN = 0.52;
const GHOSTS = 6;

function at(brush: Brush, x: number, y: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  paint();
  brush.restore();
}

export function paintPoster(brush: Brush, width: number, height: number): void {
  const [sky] = SKIES;
  const tile = Math.min(width / 5.3, height / 3.7);
  const horizon = Math.min(height - 0.85 * tile, height / 2 + 1.5 * tile);
  paintSky(brush, width, height, horizon, sky);
  for (const [paint, rise] of [
    [paintPeaks, 1.7 * tile],
    [paintTowers, 1.2 * tile],
  ] as const) {
    const strip = paintCanvas(document.createElement('canvas'), width, rise, 2, (own) => paint(own, width, rise, sky));
    brush.drawImage(strip, 0, horizon - rise, width, rise);
  }

  brush.translate(width / 2 - (TAKE_OFF + 2) * tile, horizon);
  brush.scale(tile, tile);
  [...TILES].forEach((kind, index) => {
    at(brush, index, 0, () => (kind === '_' ? paintFloor : kind === '^' ? paintSpike : paintTeleport)(brush));
    if (kind === '*') at(brush, index, -PORTAL_MIDDLE, () => paintChevrons(brush));
  });
  for (let behind = GHOSTS; behind >= 0; behind--) {
    const share = FLOWN * (1 - behind / (GHOSTS + 1));
    at(brush, TAKE_OFF + 3 * share, -0.35 - arcAt(3, share) * 0.85, () => {
      brush.rotate(0.3 - behind * 0.28);
      brush.globalAlpha = behind === 0 ? 1 : 0.7 - behind * 0.09;
      if (behind === 0) paintCube(brush, 0.95, 'thrilled');
      else paintGhost(brush, 0.72 - behind * 0.08);
    });
  }
}
