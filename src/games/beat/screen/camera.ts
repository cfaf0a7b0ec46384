import type { Point } from '../../../engine/effects.ts';
import type { Stage } from '../../../engine/stage.ts';
import { ROWS } from '../rules/level.ts';

/** The least that is in sight, in tiles: nearly three beats, and the track with its floor and ceiling. */
const ACROSS = 13;
const UP = ROWS + 1.9;
/** The pixels above it that the numbers need. */
const HEADROOM = 150;

export class Camera {
  /** In pixels. */
  readonly tile: number;
  readonly surface: number;
  /** How many tiles are in sight, and how many of them behind the cube. */
  readonly across: number;
  readonly behind: number;
  /** The tile at the stage's left edge. */
  left = 0;

  constructor({ width, field }: Stage) {
    const height = field.height - Math.min(HEADROOM, field.height * 0.3);
    this.tile = Math.max(4, Math.floor(Math.min(field.width / ACROSS, height / UP)));
    const spare = height - UP * this.tile;
    this.surface = Math.round(field.y + field.height - 1.3 * this.tile - spare * 0.5);
    this.across = width / this.tile;
    this.behind = Math.max(1.8, (this.across - 6) * 0.3);
  }

  /** Whole pixels, since a canvas without a GPU draws between them far more slowly. */
  xOf(tile: number): number {
    return Math.round(tile * this.tile) - Math.round(this.left * this.tile);
  }

  /** The middle of a tile that is `height` above the floor. */
  yOf(height: number): number {
    return Math.round(this.surface - (height + 0.5) * this.tile);
  }

  /** The same place in a layer that scrolls with the track. */
  onTrack(tile: number, height: number): Point {
    return { x: tile * this.tile, y: this.yOf(height) };
  }
}
