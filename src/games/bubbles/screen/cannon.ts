import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { lerp } from '../../../core/maths.ts';
import { CANNON_Y } from '../rules/grid.ts';
import type { Tank } from './layout.ts';
import { BARREL_LENGTH, paintBarrel, paintShell, queuePlace } from './tank-art.ts';

const RECOIL_MS = 240;
const RELOAD_MS = 130;

/** The cannon, with the loaded bubble in its porthole and the waiting ones on their rail. */
export class Cannon {
  readonly layer = new Container();
  private readonly barrel: Sprite;
  private readonly queue: Sprite[];
  private firedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly tank: Tank) {
    this.barrel = tank.sprite('barrel', BARREL_LENGTH + 0.1, paintBarrel);
    const shell = tank.sprite('shell', 2.8, paintShell);
    shell.position.copyFrom(tank.at({ x: tank.width, y: CANNON_Y }));
    this.queue = [0, 1, 2, 3].map(() => tank.bubble('b'));
    this.layer.addChild(this.barrel, shell, ...this.queue);
  }

  recoil(): void {
    this.firedAt = this.tank.stage.time;
  }

  /** `angle` is in radians from straight up. */
  draw(angle: number, queue: string): void {
    const { tank } = this;
    const age = tank.stage.time - this.firedAt;
    const kick = 0.8 * (1 - Easing.Quadratic.Out(Math.min(1, age / RECOIL_MS)));
    this.barrel.rotation = angle;
    this.barrel.position.copyFrom(
      tank.at({ x: tank.width - Math.sin(angle) * kick, y: CANNON_Y + Math.cos(angle) * kick }),
    );
    const moved = Easing.Cubic.Out(Math.min(1, age / RELOAD_MS));
    this.queue.forEach((sprite, place) => {
      sprite.visible = place < queue.length;
      if (!sprite.visible) return;
      const to = queuePlace(tank.width, place);
      const from = place + 1 < this.queue.length ? queuePlace(tank.width, place + 1) : { ...to, radius: 0 };
      sprite.texture = tank.look(queue[place]);
      sprite.position.copyFrom(tank.at({ x: lerp(from.x, to.x, moved), y: lerp(from.y, to.y, moved) }));
      sprite.scale.set(lerp(from.radius, to.radius, moved));
    });
  }
}
