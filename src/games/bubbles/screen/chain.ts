import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import type { Sound } from '../../../engine/audio/sound.ts';
import type { Effects } from '../../../engine/effects.ts';
import { WARM_WHITE, withHalo } from '../../../engine/paint.ts';
import { t } from '../../../ui/text.ts';
import { FIELD_HEIGHT, type Grid, type Point } from '../rules/grid.ts';
import { BOMB, isSpecial, LIGHTNING, STAR } from '../rules/kinds.ts';
import type { Landing, Link, Placed } from '../rules/landing.ts';
import { GOLD, HUES } from './bubble-art.ts';
import type { Tank } from './layout.ts';
import { BLAST, BOLT, CHIME, DROP, POP } from './sounds.ts';

const LINK_MS = 190;
/** A long chain is played faster, so that it fits in this. */
const LONGEST_CHAIN_MS = 900;
/** How fast a burst spreads from its source. */
const MS_PER_RADIUS = 13;
/** In radii a second, squared. */
const GRAVITY = 62;
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const SPECIAL_SOUNDS: Record<string, Sound> = { [BOMB]: BLAST, [LIGHTNING]: BOLT, [STAR]: CHIME };

/** Plays a landing link by link. The rules have already removed its bubbles, so stand-ins wait for their turn. */
export class Chain {
  readonly layer = new Container();

  constructor(
    private readonly tank: Tank,
    /** A new row replaces it. */
    public grid: Grid,
    private readonly effects: Effects,
  ) {}

  /** `streak` counts the scoring shots in a row before this one, and raises the pitch. */
  play(shot: Placed, { links, fallen, removed }: Landing, streak: number, points: number): void {
    const { stage, unit } = this.tank;
    const gap = Math.min(LINK_MS, LONGEST_CHAIN_MS / links.length);
    links.forEach((link, index) => {
      this.playLink(link, index * gap, streak + index);
    });
    const end = links.length * gap - gap / 3;
    for (const { cell, kind } of fallen) this.fall(kind, this.grid.cells[cell], end);
    if (fallen.length > 0) stage.play(DROP, { delay: end });
    const specials = links.filter(({ source }) => isSpecial(source.kind)).length;
    const praise =
      specials > 1 ? t('Chain ×{specials}', { specials }) : fallen.length >= 8 ? t('Avalanche!') : undefined;
    const { x, y } = this.grid.cells[shot.cell];
    stage.after(end, () => {
      const size = unit * Math.min(2.2, 1.1 + removed / 20);
      this.effects.callout(this.tank.at({ x, y: y + 1.5 }), `+${points}`, { colour: WARM_WHITE, size });
      const middle = this.tank.at({ x: this.tank.width, y: 19 });
      if (praise) this.effects.callout(middle, praise, { colour: GOLD, size: unit * 1.9, duration: 1200 });
    });
  }

  fall(kind: string, from: Point, delay = 0): void {
    const { tank } = this;
    const sprite = this.standIn(kind, from);
    const [drift, lift] = [(Math.random() - 0.5) * 5, Math.random() * 6];
    const depth = Math.max(0.1, FIELD_HEIGHT - 1 - from.y);
    const seconds = (lift + Math.sqrt(lift * lift + 2 * GRAVITY * depth)) / GRAVITY;
    const step = (share: number): void => {
      const time = share * seconds;
      const x = Math.max(1, Math.min(2 * tank.width - 1, from.x + drift * time));
      sprite.position.copyFrom(tank.at({ x, y: from.y - lift * time + (GRAVITY * time * time) / 2 }));
    };
    tank.stage.animate(seconds * 1000, step, { delay, done: () => this.pop(sprite, kind, 2) });
  }

  private standIn(kind: string, at: Point): Sprite {
    const sprite = this.layer.addChild(this.tank.bubble(kind));
    sprite.position.copyFrom(this.tank.at(at));
    return sprite;
  }

  private pop(sprite: Sprite, kind: string, sparks: number): void {
    const { stage, unit } = this.tank;
    const of = [HUES[kind]];
    this.effects.burst(sprite.position, { of, count: sparks, size: unit, reach: unit * 2.6, gravity: -unit });
    const swell = (share: number): void => {
      sprite.scale.set(1 + 0.45 * Easing.Cubic.Out(share));
      sprite.alpha = 1 - share;
    };
    stage.animate(170, swell, { done: () => sprite.destroy() });
  }

  private playLink({ source, burst }: Link, delay: number, pitch: number): void {
    const { stage, unit } = this.tank;
    const centre = this.grid.cells[source.cell];
    const semitones = (step: number): number => SCALE[Math.min(SCALE.length - 1, pitch + step)];
    if (isSpecial(source.kind)) {
      const sprite = this.standIn(source.kind, centre);
      stage.play(SPECIAL_SOUNDS[source.kind], { delay, semitones: semitones(0) / 2 });
      stage.after(delay, () => {
        this.pop(sprite, source.kind, 6);
        this.flourish(source.kind, centre);
      });
    }
    // A special among the victims waits for its own link.
    burst
      .filter(({ kind }) => !isSpecial(kind))
      .forEach(({ cell, kind }, index) => {
        const at = this.grid.cells[cell];
        const sprite = this.standIn(kind, at);
        if (index < 5) stage.play(POP, { delay: delay + index * 45, semitones: semitones(index) });
        stage.after(delay + Math.hypot(at.x - centre.x, at.y - centre.y) * MS_PER_RADIUS, () => {
          this.effects.ring(this.tank.at(at), HUES[kind], unit * 1.5, 300);
          this.pop(sprite, kind, 4);
        });
      });
  }

  private flourish(kind: string, centre: Point): void {
    const { effects, tank } = this;
    const [at, unit, hue] = [tank.at(centre), tank.unit, HUES[kind]];
    effects.flash(at, hue, unit * 5);
    if (kind === LIGHTNING) {
      this.bolt(centre.y);
    } else if (kind === BOMB) {
      tank.stage.shake(unit * 0.45);
      effects.ring(at, hue, unit * 4.2);
      effects.burst(at, { of: [hue, GOLD], count: 22, size: unit * 1.7, reach: unit * 6 });
    } else {
      effects.ring(at, hue, unit * 6, 600);
      effects.burst(at, {
        of: [tank.look(STAR), hue],
        count: 18,
        size: unit,
        reach: unit * 10,
        duration: 800,
        spin: 5,
      });
    }
  }

  private bolt(y: number): void {
    const { stage, unit, width } = this.tank;
    const sprite = stage.sprite('bolt', Math.ceil(2 * width * unit), Math.ceil(3 * unit), (brush, across, tall) => {
      for (const thickness of [0.1, 0.26]) {
        brush.beginPath();
        for (let x = 0; x <= across; x += unit * 0.8) brush.lineTo(x, tall / 2 + (Math.random() - 0.5) * unit * 1.5);
        brush.lineWidth = unit * thickness;
        brush.strokeStyle = '#f2fcff';
        withHalo(brush, '#4cc9ff', unit * 0.7, () => brush.stroke());
      }
    });
    this.effects.show(sprite, this.tank.at({ x: width, y }), 420, (share) => {
      sprite.alpha = 1 - share * share;
    });
  }
}
