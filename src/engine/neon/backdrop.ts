import { Sprite } from 'pixi.js';
import { modulo } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import type { Stage } from '../stage.ts';
import type { Sky } from './palette.ts';
import { paintDrifter, paintPeaks, paintSky, paintTowers } from './sky-art.ts';

const DRIFTERS = 6;

/** The pixels of a tile, the height of the track on the stage, and the tile at the stage's left edge. */
interface SideView {
  readonly tile: number;
  readonly surface: number;
  readonly left: number;
}

/** Builds the sky and its layers, and returns what moves them each frame. */
export function createBackdrop(stage: Stage, camera: SideView, sky: Sky): () => void {
  const { tile, surface } = camera;
  const width = Math.ceil(stage.width);
  const key = `neon ${sky.light}`;
  stage.paintBackdrop(`${key} sky`, (brush) => paintSky(brush, stage.width, stage.height, surface, sky));

  const random = Random.fromSeed('drifters');
  // They keep between the numbers above and the hops below.
  const [top, room] = [stage.field.y + 0.6 * tile, surface - stage.field.y - 2.9 * tile];
  const drifters = Array.from({ length: room > 0 ? DRIFTERS : 0 }, (_, index) => {
    const [size, corners] = [Math.ceil(tile * (0.35 + 0.45 * random.fraction())), random.pick([3, 4, 4, 6])];
    const sprite = stage.sprite(`${key} drifter ${corners}`, size, size, (brush) =>
      paintDrifter(brush, size, corners, sky),
    );
    const [x, y] = [(index / DRIFTERS) * (width + tile), top + random.fraction() * room];
    return { sprite: stage.backdrop.addChild(sprite), x, y, pace: 0.05 + 0.12 * random.fraction() };
  });

  const strips = [
    { paint: paintPeaks, height: Math.ceil(Math.max(2.4 * tile, surface * 0.36)), pace: 0.1 },
    { paint: paintTowers, height: 4 * Math.ceil(0.48 * tile), pace: 0.3 },
  ].map(({ paint, height, pace }) => {
    const texture = stage.bake(`${key} strip ${pace}`, width, height, (brush) => paint(brush, width, height, sky));
    return { pace, copies: [0, 1].map(() => stage.backdrop.addChild(new Sprite({ texture, y: surface - height }))) };
  });

  return () => {
    const [travelled, time] = stage.reducedMotion ? [0, 0] : [camera.left * tile, stage.time];
    for (const { pace, copies } of strips) {
      const shift = Math.round(modulo(travelled * pace, width));
      copies.forEach((copy, index) => {
        copy.x = index * width - shift;
      });
    }
    for (const { sprite, x, y, pace } of drifters) {
      sprite.x = modulo(x - (travelled + time * 0.04) * pace, width + tile) - tile / 2;
      sprite.y = y + Math.sin(time * 0.0006 + x) * tile * 0.1;
      sprite.rotation = x + time * pace * 0.002;
    }
  };
}
