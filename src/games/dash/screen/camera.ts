import { signal } from '@preact/signals';
import { clamp } from '../../../core/maths.ts';
import type { Layout } from '../../../engine/stage.ts';

/** The furthest stop of one move, a hop of 3 and a teleport, must fit beside the cube. */
const LEAST_TILES_ACROSS = 8.5;
const MOST_TILES_ACROSS = 15;
const SMALL_TILE = 54;
const TILES_ABOVE = 2.75;
const TILES_BELOW = 1.15;
const HALF_LIFE_MS = 85;

/** Where the track lies on screen. It outlives scenes, so that an undo glides back, and the pointer reads it too. */
export class Camera {
  /** In pixels, as is `surface`. */
  tile = 1;
  surface = 0;
  /** Tiles across the stage. */
  across = 1;
  /** The place on the track at the stage's left edge, in tiles. Tile n has its middle at n. */
  left = Number.NaN;
  /** How far the player is looking ahead of the cube, in tiles. */
  readonly peek = signal(0);
  private fieldLeft = 0;
  private range = { least: 0, most: 0 };

  constructor(private readonly length: number) {}

  fit({ width, field }: Layout): void {
    const byWidth = Math.min(width / LEAST_TILES_ACROSS, Math.max(SMALL_TILE, width / MOST_TILES_ACROSS));
    this.tile = Math.max(8, Math.floor(Math.min(byWidth, field.height / (TILES_ABOVE + TILES_BELOW))));
    const spare = field.height - (TILES_ABOVE + TILES_BELOW) * this.tile;
    this.surface = Math.round(field.y + field.height - TILES_BELOW * this.tile - spare * 0.22);
    this.across = width / this.tile;
    this.fieldLeft = field.x;
  }

  follow(cube: number, elapsed: number): void {
    const behind = clamp((this.across - LEAST_TILES_ACROSS) * 0.35, 0, 3) + 0.85;
    const centred = (this.length - 1 - this.across) / 2;
    const least = Math.min(-Math.min(behind, 1.5), centred);
    const most = Math.max(least, this.length + 0.5 - this.across);
    const resting = clamp(cube - behind, least, most);
    this.range = { least: least - resting, most: most - resting };
    const wanted = clamp(resting + this.peek.value, least, most);
    this.left = Number.isNaN(this.left) ? wanted : wanted + (this.left - wanted) * 0.5 ** (elapsed / HALF_LIFE_MS);
  }

  look(tiles: number): void {
    this.peek.value = clamp(this.peek.value + tiles, this.range.least, this.range.most);
  }

  /** The tile under a point of the field. */
  tileAt(x: number): number {
    return Math.round(this.left + (this.fieldLeft + x) / this.tile);
  }
}
