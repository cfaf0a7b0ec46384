import { Container } from 'pixi.js';
import { Effects } from '../../../engine/effects.ts';
import type { Frame, Scene } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { gateOf } from '../rules/board.ts';
import type { ZapEvent } from '../rules/state.ts';
import type { ZapView } from '../rules/view.ts';
import { paintNebula } from './art.ts';
import { Chart } from './chart.ts';
import type { ZapControls } from './controls.ts';
import { Fleet } from './fleet.ts';
import { Guides } from './guides.ts';
import { Hyperspace } from './hyperspace.ts';
import { SOUNDS } from './sounds.ts';
import { TurnPlayer } from './turn-player.ts';
import type { ZapTypes } from './types.ts';

export class ZapScene implements Scene<ZapTypes> {
  private readonly board = new Container();
  private readonly chart: Chart;
  private readonly guides: Guides;
  private readonly fleet: Fleet;
  private readonly turns: TurnPlayer;
  private hyperspace: Hyperspace | undefined;
  /** The view of the last frame, and the last one that the fleet was matched to. */
  private seen: ZapView;
  private matched: ZapView | undefined;
  private gateInReach: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly controls: ZapControls,
  ) {
    stage.paintBackdrop('nebula', paintNebula);
    const effects = new Effects(stage);
    this.chart = new Chart(stage, controls.galaxy);
    this.guides = new Guides(this.chart, controls);
    this.fleet = new Fleet(stage, this.chart, controls.galaxy);
    this.turns = new TurnPlayer(stage, this.chart, this.fleet, effects, () => this.celebrate());
    this.board.addChild(this.chart.layer, this.guides.floor, this.fleet.layer, this.guides.overhead, effects.layer);
    stage.world.addChild(this.board);
    this.seen = controls.run.view.value;
    this.gateInReach = this.canWin();
  }

  react(event: ZapEvent): void {
    const opensTurn = event.type === 'rest' || event.type === 'jump' || event.type === 'overreach';
    if (opensTurn) {
      this.turns.skip();
      this.fleet.match(this.seen);
    }
    this.turns.add(event);
  }

  draw({ view, elapsed, advice, ghost }: Frame<ZapTypes>): void {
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
    this.chart.draw(elapsed, this.gateInReach);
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
