import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite } from 'pixi.js';
import { lerp } from '../../../../core/maths.ts';
import type { Point } from '../../../../engine/effects.ts';
import type { Stage } from '../../../../engine/stage.ts';
import { type Cell, indexOf } from '../../rules/board.ts';
import { CRYSTALS, CRYSTALS_TO_OPEN, SECTOR_SIZE } from '../../rules/voyage/position.ts';
import type { VoyageView } from '../../rules/voyage/view.ts';
import { paintNebula } from '../art.ts';
import type { Chart } from '../chart.ts';
import type { Fleet } from '../fleet.ts';
import { Gate } from '../gate.ts';
import { crystal, hunter, shutGate } from './art.ts';
import { paintSky } from './trait-looks.ts';
import { partOf } from './upgrade-looks.ts';

/** The sky, the gate, the crystals and the hunters as they are shown, which lags behind the view during a turn. */
export class Pieces {
  /** Under the mines and the ship, and over them. */
  readonly goals = new Container();
  readonly pack = new Container();
  private readonly sky = new Sprite();
  private readonly gateLayer = this.goals.addChild(new Container());
  private readonly parts = new Container();
  private readonly crystals = new Map<number, Sprite>();
  private readonly hunters = new Map<number, Sprite>();
  private gate: Gate | undefined;
  private gateCell: Cell = [1, 1];

  constructor(
    private readonly stage: Stage,
    private readonly chart: Chart,
    private readonly fleet: Fleet,
  ) {
    stage.backdrop.addChild(this.sky);
    fleet.ship.addChild(this.parts);
  }

  /** Shows a view as it is, at once, with its ship and mines. */
  match(view: VoyageView): void {
    const { chart, stage } = this;
    this.fleet.match(view);
    // The nebula takes many frames to paint, so all the skies share one.
    const nebula = stage.bake('nebula', stage.width, stage.height, paintNebula).source.resource;
    this.sky.texture = stage.bake(`sky ${view.trait}`, stage.width, stage.height, paintSky(view.trait, nebula));
    for (const sprite of [...this.crystals.values(), ...this.hunters.values(), ...this.parts.children])
      sprite.destroy();
    this.crystals.clear();
    this.hunters.clear();
    for (const at of view.crystals) {
      this.crystals.set(indexOf(SECTOR_SIZE, at), this.goals.addChild(chart.piece('crystal', crystal, at, 1.5)));
    }
    for (const at of view.hunters) {
      this.hunters.set(indexOf(SECTOR_SIZE, at), this.pack.addChild(chart.piece('hunter', hunter, at, 1.5)));
    }
    for (const upgrade of view.upgrades) {
      this.parts.addChild(new Sprite({ texture: chart.texture(upgrade, partOf(upgrade), 1.6), anchor: 0.5 }));
    }
    this.gateCell = view.gate;
    this.showGate(CRYSTALS - view.crystals.length);
  }

  get gateCentre(): Point {
    return this.chart.centreOf(this.gateCell);
  }

  showGate(collected: number): void {
    for (const child of this.gateLayer.removeChildren()) child.destroy({ children: true });
    this.gate = collected >= CRYSTALS_TO_OPEN ? new Gate(this.stage, this.chart, this.gateCell) : undefined;
    this.gateLayer.addChild(
      this.gate?.layer ?? this.chart.piece(`shut ${collected}`, shutGate(collected), this.gateCell, 1.7),
    );
  }

  removeCrystal(at: Cell): void {
    this.lift(this.crystals, at)?.destroy();
  }

  removeHunter(at: Cell): void {
    this.lift(this.hunters, at)?.destroy();
  }

  moveHunter(from: Cell, to: Cell, duration: number): void {
    const sprite = this.lift(this.hunters, from);
    if (!sprite) return;
    // Several can run into the ship in one turn.
    this.removeHunter(to);
    this.hunters.set(indexOf(SECTOR_SIZE, to), sprite);
    const [start, end] = [this.chart.centreOf(from), this.chart.centreOf(to)];
    const step = (share: number): void => {
      if (!sprite.destroyed) sprite.position.set(lerp(start.x, end.x, share), lerp(start.y, end.y, share));
    };
    this.stage.animate(duration, step, { easing: Easing.Quadratic.InOut });
  }

  draw(elapsed: number, isGateInReach: boolean): void {
    const { ship } = this.fleet;
    const time = this.stage.reducedMotion ? 0 : this.stage.time;
    this.gate?.draw(elapsed, isGateInReach);
    for (const [index, sprite] of this.crystals) {
      sprite.pivot.y = Math.round(Math.sin(time / 420 + index) * this.chart.cell * 0.04);
    }
    for (const sprite of this.hunters.values()) sprite.rotation = Math.atan2(ship.x - sprite.x, sprite.y - ship.y);
  }

  private lift(sprites: Map<number, Sprite>, at: Cell): Sprite | undefined {
    const index = indexOf(SECTOR_SIZE, at);
    const sprite = sprites.get(index);
    sprites.delete(index);
    return sprite;
  }
}
