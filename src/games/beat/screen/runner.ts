import { Container, Sprite } from 'pixi.js';
import { paintCube, paintGhost } from '../../../engine/neon/cube-art.ts';
import { TURN } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { type Tempo, TILES_PER_BEAT } from '../rules/tempo.ts';
import type { Camera } from './camera.ts';
import type { Place } from './place.ts';
import { bakeInTiles, SpritePool } from './sprites.ts';
import { paintShip } from './tile-art.ts';

const QUARTER_TURN = TURN / 4;
const TRAIL = { count: 7, every: 0.3 };
const STEEPEST_CLIMB = 0.55;

/** The cube or the ship, with its trail. */
export class Runner {
  readonly layer = new Container();
  private readonly marks = new SpritePool();
  private readonly body = new Sprite({ anchor: 0.5 });
  private trail: Pick<Place, 'x' | 'height'>[] = [];
  private lastX = Number.NaN;
  private angle = 0;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly tempo: Tempo,
  ) {
    this.layer.addChild(this.marks.layer, this.body);
  }

  draw(place: Place): void {
    const { stage, camera, body } = this;
    const { state, x, height, cube } = place;
    const moved = x - this.lastX >= 0 && x - this.lastX < TILES_PER_BEAT ? x - this.lastX : undefined;
    this.lastX = x;
    if (moved === undefined || state !== 'running') this.trail = [];
    this.turn(place, moved ?? 0);
    const mood = cube.grounded ? 'calm' : 'thrilled';
    body.texture = cube.ship
      ? bakeInTiles(stage, camera.tile, 'ship', [1.9, 1.6], paintShip)
      : bakeInTiles(stage, camera.tile, mood, [1.7, 1.7], (brush) => paintCube(brush, 0.96, mood));
    body.visible = state !== 'crashed';
    body.alpha = state === 'returning' || cube.carried > 0 ? 0.45 : 1;
    body.position.set(camera.xOf(x), camera.yOf(height));
    body.rotation = this.angle;
    body.scale.set(cube.carried > 0 ? 1.7 : 1, (cube.carried > 0 ? 0.4 : 1) * (cube.flipped ? -1 : 1));
    this.drawTrail(place);
  }

  /** Half a turn in each jump, and then flat on the nearest side. */
  private turn({ state, cube }: Place, tiles: number): void {
    const down = cube.flipped ? -1 : 1;
    if (state !== 'running' || cube.carried > 0) this.angle = 0;
    else if (cube.ship) this.angle = (-down * STEEPEST_CLIMB * cube.speed) / this.tempo.fastestFlight;
    else if (!cube.grounded) this.angle += (down * tiles * TURN) / 2 / TILES_PER_BEAT;
    else this.angle += (Math.round(this.angle / QUARTER_TURN) * QUARTER_TURN - this.angle) * Math.min(1, tiles * 2.5);
  }

  private drawTrail({ x, height }: Place): void {
    const { stage, camera, marks, trail } = this;
    if (!stage.reducedMotion && !(x - trail[0]?.x < TRAIL.every)) trail.unshift({ x, height });
    trail.length = Math.min(trail.length, TRAIL.count);
    trail.forEach((mark, age) => {
      const side = 0.6 - age * 0.07;
      const art = bakeInTiles(stage, camera.tile, `trail ${age}`, [side * 1.6, side * 1.6], (brush) =>
        paintGhost(brush, side),
      );
      marks.put(art, camera.xOf(mark.x), camera.yOf(mark.height), 0.8 - age * 0.1);
    });
    marks.finishFrame();
  }
}
