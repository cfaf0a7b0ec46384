import { Container, type Sprite } from 'pixi.js';
import { Effects } from '../../../engine/effects.ts';
import type { Frame, Scene } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { allCells, gateOf, HOME, isStar } from '../rules/board.ts';
import type { ClassicEvent } from '../rules/state.ts';
import type { ClassicView } from '../rules/view.ts';
import { paintNebula, star } from './art.ts';
import { Chart } from './chart.ts';
import type { ClassicControls } from './controls.ts';
import { Fleet } from './fleet.ts';
import { Gate } from './gate.ts';
import { Guides } from './guides.ts';
import { Hyperspace } from './hyperspace.ts';
import { SOUNDS } from './sounds.ts';
import { ClassicTurns } from './turns.ts';
import type { ClassicTypes } from './types.ts';

export class ClassicScene implements Scene<ClassicTypes> {
  private readonly board = new Container();
  private readonly chart: Chart;
  private readonly stars: Sprite[];
  private readonly gate: Gate;
  private readonly guides: Guides;
  private readonly fleet: Fleet;
  private readonly turns: ClassicTurns;
  private hyperspace: Hyperspace | undefined;
  /** The view of the last frame, and the last one that the fleet was matched to. */
  private seen: ClassicView;
  private matched: ClassicView | undefined;
  private gateInReach: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly controls: ClassicControls,
  ) {
    stage.paintBackdrop('nebula', paintNebula);
    const effects = new Effects(stage);
    const { galaxy } = controls;
    this.chart = new Chart(stage, galaxy, gateOf(galaxy));
    this.stars = allCells(galaxy)
      .filter((cell) => isStar(galaxy, cell))
      .map((cell) => this.chart.piece('star', star, cell, 1.7));
    this.gate = new Gate(stage, this.chart, gateOf(galaxy));
    this.chart.layer.addChild(...this.stars, this.gate.layer);
    this.guides = new Guides(this.chart, controls);
    this.fleet = new Fleet(stage, this.chart, galaxy, HOME, gateOf(galaxy));
    this.turns = new ClassicTurns(stage, this.chart, this.fleet, effects, () => this.celebrate());
    this.board.addChild(this.chart.layer, this.guides.floor, this.fleet.layer, this.guides.overhead, effects.layer);
    stage.world.addChild(this.board);
    this.seen = controls.run.view.value;
    this.gateInReach = this.canWin();
  }

  react(event: ClassicEvent): void {
    const opensTurn = event.type === 'rest' || event.type === 'jump' || event.type === 'overreach';
    if (opensTurn) {
      this.turns.skip();
      this.fleet.match(this.seen);
    }
    this.turns.add(event);
  }

  draw({ view, elapsed, advice, ghost }: Frame<ClassicTypes>): void {
    const { turns, fleet, controls } = this;
    turns.advance(elapsed);
    if (!turns.busy && this.matched !== view) {
      fleet.match(view);
      this.matched = view;
    }
    if (view !== this.seen) {
      if (this.canWin() && !this.gateInReach) this.stage.play(SOUNDS.inReach, { delay: 120 });
      this.gateInReach = this.canWin();
      this.seen = view;
    }
    if (!turns.busy && !view.ending) fleet.face(controls.aim.value ?? gateOf(controls.galaxy));
    fleet.draw(elapsed);
    if (ghost) fleet.drawGhost(ghost.view.ship, elapsed);
    this.gate.draw(elapsed, this.gateInReach);
    this.stars.forEach((sprite, index) => {
      sprite.alpha = 0.9 + 0.1 * Math.sin(this.stage.time / 500 + index * 2);
    });
    this.guides.draw(view, advice);
    this.hyperspace?.draw(elapsed);
  }

  private canWin(): boolean {
    return this.controls.forecastOf(gateOf(this.controls.galaxy))?.ending === 'gate';
  }

  private celebrate(): void {
    this.hyperspace = new Hyperspace(this.stage, this.board, this.chart.centreOf(gateOf(this.controls.galaxy)));
  }
}
