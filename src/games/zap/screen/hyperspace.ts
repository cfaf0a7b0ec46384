import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { lerp } from '../../../core/maths.ts';
import type { Point } from '../../../engine/effects.ts';
import { alpha, glow, linear, TURN } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { paintAt, SHIP_COLOUR, ship, VIOLET } from './art.ts';

const STREAKS = 130;
const DIVE_MS = 900;
const COLOURS = ['#ffffff', SHIP_COLOUR, VIOLET, '#ff9bd2'];

interface Streak {
  sprite: Sprite;
  /** From 0 at the vanishing point to 1 past the edge. */
  depth: number;
  speed: number;
}

/** The celebration: the camera dives through the gate, and the ship races on among streaking stars. */
export class Hyperspace {
  private readonly layer = new Container({ alpha: 0 });
  private readonly streaks: Streak[];
  private readonly hero: Sprite;
  private readonly reach: number;
  private age = 0;

  constructor(
    private readonly stage: Stage,
    board: Container,
    gate: Point,
  ) {
    const centre = { x: stage.width / 2, y: stage.height * 0.42 };
    const size = Math.min(stage.width, stage.height);
    this.reach = Math.hypot(stage.width, stage.height) * 0.6;
    const light = stage.sprite('tunnel', 256, 256, (brush) => {
      glow(brush, 128, 128, 128, '#7c4dff', 0.9);
      glow(brush, 128, 128, 36, '#ffffff');
    });
    light.setSize(size * 0.9);
    this.streaks = Array.from({ length: STREAKS }, (_, index) => this.streak(COLOURS[index % COLOURS.length]));
    this.hero = stage.sprite('hero', size * 0.4, size * 0.4, (brush, width) =>
      paintAt(brush, ship, width / 2, width / 2, width / 1.6),
    );
    this.layer.addChild(light, ...this.streaks.map(({ sprite }) => sprite), this.hero);
    this.layer.position.copyFrom(centre);
    stage.root.addChild(this.layer);

    board.pivot.copyFrom(gate);
    board.position.copyFrom(gate);
    stage.animate(DIVE_MS, (share) => {
      board.alpha = 1 - share ** 3;
      board.visible = share < 1;
      this.layer.alpha = share ** 2;
      if (stage.reducedMotion) return;
      const eased = Easing.Quadratic.InOut(share);
      board.position.set(lerp(gate.x, centre.x, eased), lerp(gate.y, centre.y, eased));
      board.scale.set(1 + 9 * share ** 3);
    });
  }

  draw(elapsed: number): void {
    const passed = this.stage.reducedMotion ? 0 : elapsed;
    this.age += passed;
    for (const streak of this.streaks) {
      const { sprite } = streak;
      streak.depth = (streak.depth + passed * streak.speed) % 1;
      const distance = this.reach * (0.03 + streak.depth ** 3);
      sprite.position.set(Math.cos(sprite.rotation) * distance, Math.sin(sprite.rotation) * distance);
      sprite.setSize(distance * 0.55, 2 + streak.depth * 5);
      sprite.alpha = Math.min(1, streak.depth * 2.5);
    }
    const arrival = this.stage.reducedMotion ? 1 : Easing.Cubic.Out(Math.min(1, this.age / 1900));
    const sway = Math.sin(this.age / 420);
    this.hero.position.set(sway * this.hero.width * 0.12, lerp(0.75, 0.22, arrival) * this.stage.height);
    this.hero.rotation = -sway * 0.14;
  }

  private streak(colour: string): Streak {
    const sprite = this.stage.sprite(`streak ${colour}`, 128, 6, (brush) => {
      brush.fillStyle = linear(brush, 0, 0, 128, 0, [
        [0, alpha(colour, 0)],
        [1, colour],
      ]);
      brush.beginPath();
      brush.ellipse(64, 3, 64, 2, 0, 0, TURN);
      brush.fill();
    });
    sprite.rotation = Math.random() * TURN;
    return { sprite, depth: Math.random(), speed: lerp(0.0006, 0.0014, Math.random()) };
  }
}
