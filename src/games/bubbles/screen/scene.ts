import { Container, Sprite } from 'pixi.js';
import { lerp } from '../../../core/maths.ts';
import { LOSS_SOUND, WIN_SOUND } from '../../../engine/audio/sound.ts';
import { Effects } from '../../../engine/effects.ts';
import { alpha, type Brush, glow, linear, WARM_WHITE } from '../../../engine/paint.ts';
import type { Frame, Scene, SeatLook } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { type Board, boardOf, FIELD_HEIGHT, gridOf } from '../rules/grid.ts';
import { COLOURS } from '../rules/kinds.ts';
import { dropLoose } from '../rules/landing.ts';
import type { BubblesEvent, BubblesView, Ending } from '../rules/state.ts';
import { LONGEST_STREAK, pointsFor } from '../rules/survival.ts';
import { advanced, SPEED } from '../rules/tracer.ts';
import { GOLD, HUES, PINK } from './bubble-art.ts';
import { Cannon } from './cannon.ts';
import { Chain } from './chain.ts';
import { Cluster } from './cluster.ts';
import { angleOf, type BubblesControls } from './controls.ts';
import { Guide } from './guide.ts';
import { Tank } from './layout.ts';
import { Pressure } from './pressure.ts';
import { BOUNCE, DANGER, FIRE, MALUS, PUSH, STICK, SWAP } from './sounds.ts';
import { SurvivalGauges } from './survival-gauges.ts';
import { BARREL_LENGTH, LINE_RED, lineY, paintTank } from './tank-art.ts';
import type { BubblesTypes } from './types.ts';
import { Water } from './water.ts';

/** The line glows once this few rows are free above it. */
const DANGER_ROWS = 1;

export function isInDanger({ rows, line }: BubblesView): boolean {
  return line !== null && rows.slice(Math.max(0, line - 1 - DANGER_ROWS)).some((row) => /[^.]/.test(row));
}

export class BubblesScene implements Scene<BubblesTypes> {
  private readonly tank: Tank;
  private readonly water: Water | undefined;
  private readonly pressure: Pressure | undefined;
  private readonly gauges: SurvivalGauges | undefined;
  private readonly cluster: Cluster;
  private readonly cannon: Cannon;
  private readonly guide: Guide;
  private readonly hint: Guide;
  private readonly chain: Chain;
  private readonly effects: Effects;
  private readonly shots = new Container<Sprite>();
  private readonly warning: Sprite;
  private board: Board;
  private streak: number;

  constructor(
    private readonly stage: Stage,
    private readonly controls: BubblesControls,
    private readonly seat?: SeatLook,
  ) {
    const { config, view: shown } = controls.run;
    const view = shown.value;
    this.board = boardOf(view);
    this.tank = new Tank(stage, view.width);
    if (seat) stage.world.addChild(this.paintLoneTank(view, seat.colour));
    else this.water = this.waterWithTank(view);
    this.pressure = config.mode === 'versus' ? new Pressure(this.tank) : undefined;
    if (this.pressure) stage.world.addChild(this.pressure.layer);
    this.gauges = config.mode === 'survival' ? new SurvivalGauges(this.tank, view.line ?? 0) : undefined;
    if (this.gauges) stage.world.addChild(this.gauges.behind);
    this.streak = view.streak;
    this.cluster = new Cluster(this.tank, this.board);
    this.cannon = new Cannon(this.tank);
    this.guide = new Guide(this.tank);
    this.hint = new Guide(this.tank, true);
    this.effects = new Effects(stage);
    this.chain = new Chain(this.tank, this.board.grid, this.effects);
    this.warning = this.paintWarning(view);
    const { warning, guide, hint, cluster, shots, cannon, chain, effects } = this;
    stage.world.addChild(
      warning,
      guide.layer,
      hint.layer,
      cluster.layer,
      shots,
      chain.layer,
      cannon.layer,
      ...(this.gauges ? [this.gauges.inFront] : []),
      effects.layer,
    );
    if (config.mode === 'level' && view.ticks === 0) {
      const design = boardOf(config.level);
      for (const { cell, kind } of dropLoose(design)) chain.fall(kind, design.grid.cells[cell], 350);
    }
  }

  react(event: BubblesEvent): void {
    const { stage, tank, effects } = this;
    const { unit } = tank;
    if (event.type === 'fire') {
      const { leg, colour } = event;
      const [muzzle, direction] = [tank.at(advanced(leg, BARREL_LENGTH / SPEED)), Math.atan2(leg.vy, leg.vx)];
      this.cannon.recoil();
      stage.play(FIRE);
      effects.burst(muzzle, {
        of: [HUES[colour], WARM_WHITE],
        count: 8,
        size: unit,
        reach: unit * 3,
        direction,
        spread: 1.4,
      });
    } else if (event.type === 'miss') {
      this.chain.fall(event.colour, event.at);
    } else if (event.type === 'land') {
      this.showBoard();
      this.cluster.wobble(event.at);
      const points = this.gauges ? pointsFor(event, Math.min(LONGEST_STREAK, this.streak + 1)) : event.removed;
      if (event.removed > 0) this.chain.play(event.shot, event, this.streak, points);
      else stage.play(this.inDanger ? DANGER : STICK);
      this.streak = event.removed > 0 ? this.streak + 1 : 0;
    } else if (event.type === 'tally') {
      this.streak = event.streak;
      this.gauges?.announce(event, effects);
    } else if (event.type === 'row') {
      this.showBoard();
      const { width, rows, shifted } = this.chain.grid;
      this.chain.grid = gridOf(width, rows, !shifted);
      this.cluster.push();
      stage.play(PUSH);
      stage.shake(unit * 0.25);
    } else if (event.type === 'malus') {
      this.cluster.raise(event.bubbles.map(({ cell }) => cell));
      stage.play(MALUS);
    } else if (event.type === 'swap') {
      stage.play(SWAP);
    } else if (event.type === 'hurry') {
      stage.play(DANGER, { semitones: 12 });
      effects.callout(tank.at({ x: tank.width, y: 23 }), t('Hurry!'), { colour: GOLD, size: unit * 2, duration: 2000 });
    } else if (event.type === 'end') {
      stage.after(event.ending === 'cleared' ? 600 : 150, () => this.finish(event.ending));
    } else if (event.type === 'bounce' || event.type === 'collide') {
      stage.play(BOUNCE, { semitones: event.type === 'collide' ? 7 : 0 });
      effects.ring(tank.at(event.at), WARM_WHITE, unit * 1.3, 250);
    }
  }

  draw({ view, previous, blend, elapsed, advice }: Frame<BubblesTypes>): void {
    const { controls, board, seat } = this;
    // A seat's only advice is its bot's plan.
    if (seat && advice?.aim) controls.swingToward(advice.aim, elapsed);
    const aim = controls.aim;
    this.water?.draw();
    this.pressure?.draw(view);
    this.gauges?.draw(view);
    this.cluster.draw();
    this.cannon.draw(angleOf(aim), view.queue);
    this.guide.draw(board, controls.isAiming ? aim : null, HUES[view.queue[0]]);
    this.hint.draw(board, view.flying.length === 0 && !seat ? advice?.aim : null, PINK);
    this.warning.visible = this.inDanger;
    if (!this.stage.reducedMotion) this.warning.alpha = 0.7 + 0.3 * Math.sin(this.stage.time / 220);
    this.drawShots(view, previous, blend);
  }

  private showBoard(): void {
    this.board = boardOf(this.controls.run.view.value);
    this.cluster.show(this.board);
  }

  private get inDanger(): boolean {
    return isInDanger(this.controls.run.view.value);
  }

  private waterWithTank({ width, line }: BubblesView): Water {
    const { left, top, unit } = this.tank;
    const paint = (brush: Brush): void => {
      brush.translate(left, top);
      brush.scale(unit, unit);
      paintTank(brush, width, line);
    };
    return new Water(this.stage, { key: `${width} ${line}`, paint });
  }

  private paintLoneTank({ width, line }: BubblesView, colour: string): Sprite {
    const { unit } = this.tank;
    const margin = Math.ceil(1.5 * unit);
    const [across, down] = [2 * width * unit + 2 * margin, FIELD_HEIGHT * unit + 2 * margin];
    const texture = this.stage.bake(`tank ${colour}`, across, down, (brush) => {
      brush.translate(margin, margin);
      brush.scale(unit, unit);
      paintTank(brush, width, line, colour);
    });
    const corner = this.tank.at({ x: 0, y: 0 });
    return new Sprite({ texture, x: corner.x - margin, y: corner.y - margin });
  }

  private paintWarning({ line, width }: BubblesView): Sprite {
    const { unit } = this.tank;
    const sprite = this.stage.sprite(
      'warning',
      2 * Math.floor(width * unit),
      2 * Math.ceil(unit),
      (brush, across, tall) => {
        const fade = [0, 0.55, 0].map((opacity, stop) => [stop / 2, alpha(LINE_RED, opacity)] as const);
        brush.fillStyle = linear(brush, 0, 0, 0, tall, fade);
        brush.fillRect(0, 0, across, tall);
      },
    );
    sprite.position.copyFrom(this.tank.at({ x: width, y: lineY(line ?? 0) }));
    return sprite;
  }

  private drawShots({ flying }: BubblesView, previous: BubblesView, blend: number): void {
    const { shots, tank } = this;
    while (shots.children.length < 2 * flying.length) shots.addChild(new Sprite({ anchor: 0.5 }));
    shots.children.forEach((sprite, index) => {
      const shot = flying.at(index >> 1);
      sprite.visible = shot !== undefined;
      if (!shot) return;
      const before = previous.flying.find(({ id }) => id === shot.id) ?? shot;
      const hue = HUES[shot.colour];
      const isHalo = index % 2 === 0;
      sprite.texture = isHalo
        ? tank.bake(`halo ${hue}`, 2, (brush) => glow(brush, 0, 0, 2.1, hue))
        : tank.look(shot.colour);
      sprite.position.copyFrom(tank.at({ x: lerp(before.x, shot.x, blend), y: lerp(before.y, shot.y, blend) }));
    });
  }

  private finish(ending: Ending): void {
    const { stage, tank, effects } = this;
    const { unit, width } = tank;
    const won = ending === 'cleared';
    const middle = tank.at({ x: width, y: 13 });
    const size = unit * Math.min(3.2, width / 3);
    stage.play(won ? WIN_SOUND : LOSS_SOUND);
    if (won) {
      const of = [...COLOURS].map((colour) => tank.look(colour));
      effects.burst(middle, { of, count: 48, size: unit * 1.2, reach: unit * 15, duration: 1500, gravity: -unit * 4 });
    } else {
      stage.shake(unit * 0.5);
      stage.animate(600, (share) => {
        this.cluster.layer.alpha = 1 - 0.6 * share;
      });
    }
    // A match announces its own knockouts.
    if (this.seat) return;
    effects.callout(middle, won ? t('Cleared!') : t('Game over!'), {
      colour: won ? GOLD : LINE_RED,
      size,
      duration: 1500,
    });
  }
}
