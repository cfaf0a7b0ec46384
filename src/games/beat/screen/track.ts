import type { Texture } from 'pixi.js';
import { modulo } from '../../../core/maths.ts';
import { LIME, type Sky } from '../../../engine/neon/palette.ts';
import { alpha, type Brush, linear } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import type { Press } from '../coach/route.ts';
import type { Practice } from '../rules/config.ts';
import { type Course, columnAt } from '../rules/course.ts';
import { BLOCK, EMPTY, ROWS } from '../rules/level.ts';
import { TILE, TILES_PER_BAR, TILES_PER_PHRASE } from '../rules/tempo.ts';
import type { Camera } from './camera.ts';
import type { Place } from './place.ts';
import { bakeInTiles, SpritePool } from './sprites.ts';
import {
  FLOOR_DEPTH,
  PORTAL_COLOURS,
  paintCell,
  paintFinishColumn,
  paintFloorBar,
  paintNote,
  paintPortalColumn,
  paintRestartColumn,
} from './tile-art.ts';

const COLUMN = [1.6, ROWS] as const;
const MIDDLE = (ROWS - 1) / 2;
/** What the cube passes on its way back to a phrase's start cannot hurt it. */
const HARMLESS = 0.15;

export interface Setting {
  course: Course;
  sky: Sky;
  practice: Practice | null;
  presses: readonly Press[];
}

/** The floor, the ceiling and all that stands between them. */
export class Track {
  private readonly pool = new SpritePool();
  readonly layer = this.pool.layer;
  /** The intended jumps, by their tile. */
  private readonly notes: Map<number, Press>;
  private readonly hasCeiling: boolean[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly setting: Setting,
  ) {
    const { columns, tempo } = setting.course;
    const jumps = setting.presses.filter(({ kind }) => kind === 'jump');
    this.notes = new Map(jumps.map((press) => [Math.round(press.tick / tempo.ticksPerTile), press]));
    columns.forEach(({ flipped, ship, inverted }, tile) => {
      this.hasCeiling[Math.floor(tile / TILES_PER_BAR)] ||= flipped || ship || inverted.cells[0] !== EMPTY;
    });
  }

  draw(place: Place, pulse: number, advised: Press | null): void {
    const { camera, pool, setting } = this;
    const [first, last] = [Math.floor(camera.left) - 1, Math.ceil(camera.left + camera.across) + 1];
    const restart = place.state === 'returning' ? place.cube.tick / setting.course.tempo.ticksPerTile : undefined;
    this.drawPulse(pulse);
    for (let bar = Math.floor(first / TILES_PER_BAR); bar * TILES_PER_BAR <= last; bar++) this.drawBar(bar);
    if (advised) this.drawWindow(advised);
    for (let tile = first; tile <= last; tile++) {
      const isHarmless = restart !== undefined && tile < restart;
      this.drawColumn(tile, isHarmless ? HARMLESS : 1);
      if (!isHarmless && tile >= place.x) this.drawNote(tile);
    }
    if (restart !== undefined) this.drawBeam('restart', restart, paintRestartColumn);
    if (!setting.practice) this.drawBeam('finish', setting.course.columns.length, paintFinishColumn);
    pool.finishFrame();
  }

  /** In practice the same phrases come round and round. */
  private inLevel(tile: number): number {
    const { practice } = this.setting;
    if (!practice) return tile;
    const start = (practice.first - 1) * TILES_PER_PHRASE;
    return start + modulo(tile - start, practice.last * TILES_PER_PHRASE - start);
  }

  private bake(key: string, size: readonly [number, number], paint: (brush: Brush) => void): Texture {
    return bakeInTiles(this.stage, this.camera.tile, `${this.setting.sky.light} ${key}`, size, paint);
  }

  private drawPulse(pulse: number): void {
    const { camera, stage, setting } = this;
    const light = this.bake('pulse', [camera.across, 0.8], (brush) => {
      brush.fillStyle = linear(brush, 0, -0.4, 0, 0.4, [
        [0, alpha(setting.sky.light, 0)],
        [1, alpha(setting.sky.light, 0.4)],
      ]);
      brush.fillRect(-camera.across, -0.5, 2 * camera.across, 1);
    });
    this.pool.put(light, Math.round(stage.width / 2), camera.surface - light.height / 2, 0.25 + 0.75 * pulse);
  }

  private drawBar(bar: number): void {
    const { camera, setting } = this;
    const x = camera.xOf(bar * TILES_PER_BAR + (TILES_PER_BAR - 1) / 2);
    const hasCeiling = this.hasCeiling[this.inLevel(bar * TILES_PER_BAR) / TILES_PER_BAR];
    for (const down of hasCeiling ? [1, -1] : [1]) {
      const slab = this.bake(`floor ${down}`, [TILES_PER_BAR, FLOOR_DEPTH], (brush) => {
        brush.scale(1, down);
        brush.translate(-(TILES_PER_BAR - 1) / 2, -FLOOR_DEPTH / 2);
        paintFloorBar(brush, setting.sky);
      });
      this.pool.put(slab, x, camera.surface - (down === 1 ? 0 : ROWS * camera.tile) + (down * slab.height) / 2);
    }
  }

  private drawBeam(key: string, tile: number, paint: (brush: Brush) => void, opacity = 1): void {
    const { camera } = this;
    if (tile < camera.left - 1 || tile > camera.left + camera.across + 1) return;
    this.pool.put(this.bake(key, COLUMN, paint), camera.xOf(tile), camera.yOf(MIDDLE), opacity);
  }

  private drawColumn(tile: number, opacity: number): void {
    const { camera, setting } = this;
    const { upright, flipped } = columnAt(setting.course, this.inLevel(tile));
    [...upright.cells].forEach((cell, row) => {
      if (cell === EMPTY) return;
      if (cell in PORTAL_COLOURS) {
        this.drawBeam(cell, tile, (brush) => paintPortalColumn(brush, cell), opacity);
        return;
      }
      const side = cell === BLOCK ? 1 : 1.6;
      const art = this.bake(`${cell} ${flipped}`, [side, side], (brush) =>
        paintCell(brush, cell, flipped, setting.sky),
      );
      this.pool.put(art, camera.xOf(tile), camera.yOf(row), opacity);
    });
  }

  private drawNote(tile: number): void {
    const { camera } = this;
    const press = this.notes.get(this.inLevel(tile));
    if (press)
      this.pool.put(this.bake('note', [1, 1], paintNote), camera.xOf(tile), camera.yOf(press.height / TILE), 0.85);
  }

  /** The stretch of track on which the coach would press, or hold in the ship. */
  private drawWindow({ kind, opens, window, until, height }: Press): void {
    const { ticksPerTile, ticksPerBar } = this.setting.course.tempo;
    const ticks = Math.min(ticksPerBar, kind === 'thrust' ? until - opens : window);
    const tiles = ticks / ticksPerTile;
    const band = this.bake(`window ${ticks}`, [tiles + 0.1, 1.1], (brush) => {
      brush.beginPath();
      brush.roundRect(-tiles / 2, -0.5, tiles, 1, 0.15);
      brush.fillStyle = alpha(LIME, 0.25);
      brush.fill();
      brush.lineWidth = 0.05;
      brush.strokeStyle = LIME;
      brush.stroke();
    });
    const end = kind === 'thrust' ? opens + ticks : opens + window - 0.5;
    this.pool.put(band, this.camera.xOf(end / ticksPerTile - tiles / 2), this.camera.yOf(height / TILE));
  }
}
