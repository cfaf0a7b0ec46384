import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { Effects } from '../../../../engine/effects.ts';
import { alpha, DANGER, font, INK, WARM_WHITE, withHalo } from '../../../../engine/paint.ts';
import type { Frame, Scene } from '../../../../engine/screen.ts';
import type { Stage } from '../../../../engine/stage.ts';
import { t } from '../../../../ui/text.ts';
import { SECTOR_SIZE, START, type VoyageEvent } from '../../rules/voyage/position.ts';
import type { VoyageView } from '../../rules/voyage/view.ts';
import { Chart } from '../chart.ts';
import { Fleet } from '../fleet.ts';
import { Hyperspace } from '../hyperspace.ts';
import { SOUNDS } from '../sounds.ts';
import type { VoyageTypes } from '../types.ts';
import { isUnderWay, type VoyageControls } from './controls.ts';
import { VoyageGuides } from './guides.ts';
import { Pieces } from './pieces.ts';
import { lookOf } from './trait-looks.ts';
import { VoyageTurns } from './turns.ts';
import { movesLeft, STORM_WARNING } from './words.ts';

const ARRIVAL_MS = 320;
const GUIDES_FADE_MS = 90;

export class VoyageScene implements Scene<VoyageTypes> {
  private readonly board = new Container();
  /** All that a new sector replaces. */
  private readonly sector = new Container();
  private readonly chart: Chart;
  private readonly fleet: Fleet;
  private readonly pieces: Pieces;
  private readonly guides: VoyageGuides;
  private readonly effects: Effects;
  private readonly turns: VoyageTurns;
  private readonly storm: Sprite;
  private hyperspace: Hyperspace | undefined;
  private ghostLabel: { sector: number; sprite: Sprite } | undefined;
  /** The view of the last frame, and the last one that the pieces were matched to. */
  private seen: VoyageView;
  private matched: VoyageView;

  constructor(
    private readonly stage: Stage,
    private readonly controls: VoyageControls,
  ) {
    const view = controls.run.view.value;
    this.chart = new Chart(stage, SECTOR_SIZE, [...START]);
    this.fleet = new Fleet(stage, this.chart, SECTOR_SIZE, view.ship, view.gate);
    this.pieces = new Pieces(stage, this.chart, this.fleet);
    this.guides = new VoyageGuides(this.chart, controls);
    this.effects = new Effects(stage);
    this.storm = this.paintStorm();
    const { chart, fleet, pieces, guides, effects } = this;
    this.turns = new VoyageTurns(stage, chart, fleet, effects, pieces, {
      onSector: () => this.arrive(),
      onWin: () => {
        this.hyperspace = new Hyperspace(stage, this.board, pieces.gateCentre);
      },
    });
    this.sector.addChild(guides.floor, pieces.goals, fleet.layer, pieces.pack, guides.overhead);
    this.board.addChild(chart.layer, this.storm, this.sector, effects.layer);
    stage.world.addChild(this.board);
    pieces.match(view);
    this.seen = view;
    this.matched = view;
  }

  react(event: VoyageEvent): void {
    if (event.type === 'rest' || event.type === 'jump' || event.type === 'take') {
      this.turns.skip();
      this.pieces.match(this.seen);
    }
    this.turns.add(event);
  }

  draw({ view, elapsed, advice, ghost }: Frame<VoyageTypes>): void {
    const { turns, fleet, pieces, guides, controls, stage } = this;
    const isStormNear = isUnderWay(view) && movesLeft(view) <= STORM_WARNING;
    if (view !== this.seen && isStormNear) stage.play(SOUNDS.alarm, { semitones: -2 * movesLeft(view), delay: 400 });
    this.seen = view;
    turns.advance(elapsed);
    if (!turns.busy && this.matched !== view) {
      pieces.match(view);
      this.matched = view;
    }
    if (!turns.busy && !view.ending) fleet.face(controls.aim.value ?? view.gate);
    fleet.draw(elapsed);
    pieces.draw(elapsed, controls.previewOf(view.gate) !== undefined);
    if (ghost) this.drawGhost(ghost.view, view, elapsed);
    guides.draw(view, advice);
    // Guides are for the position to come, so they wait until the pieces stand in it.
    for (const layer of [guides.floor, guides.overhead]) {
      layer.alpha = turns.busy ? 0 : Math.min(1, layer.alpha + elapsed / GUIDES_FADE_MS);
    }
    this.storm.visible = isStormNear;
    if (!stage.reducedMotion) this.storm.alpha = 0.75 + 0.25 * Math.sin(stage.time / 260);
    this.hyperspace?.draw(elapsed);
  }

  private arrive(): void {
    const { chart, effects, stage, seen: view } = this;
    const { name, colour, sound } = lookOf(view.trait);
    stage.play(sound, { delay: 200 });
    const slide = (share: number): void => {
      this.sector.alpha = share;
      if (!stage.reducedMotion) this.sector.y = -(1 - share) * chart.cell * 0.6;
    };
    slide(0);
    stage.animate(ARRIVAL_MS, slide, { easing: Easing.Cubic.Out });
    const { x, y } = chart.centreOf([5, 4]);
    const look = { rise: chart.cell * 0.3, duration: 1300 };
    effects.callout({ x, y: y - chart.cell * 0.8 }, t('Sector {sector}', { sector: view.sector }), {
      ...look,
      colour: WARM_WHITE,
      size: chart.cell * 0.9,
    });
    effects.callout({ x, y }, t(name), { ...look, colour, size: chart.cell * 0.6 });
  }

  /** In another sector the ghost is only a label: at the top edge if it is ahead, and at the bottom if behind. */
  private drawGhost(ghost: VoyageView, view: VoyageView, elapsed: number): void {
    const { chart, stage } = this;
    const isHere = ghost.sector === view.sector;
    this.fleet.drawGhost(isHere ? ghost.ship : null, elapsed);
    if (this.ghostLabel?.sector !== ghost.sector) {
      this.ghostLabel?.sprite.destroy();
      const text = t('Ghost in sector {sector}', { sector: ghost.sector });
      const sprite = stage.sprite(`ghost ${ghost.sector}`, 132, 20, (brush, width, height) => {
        brush.roundRect(0, 0, width, height, height / 2);
        brush.fillStyle = alpha(INK, 0.9);
        brush.fill();
        brush.font = font(13);
        brush.textAlign = 'center';
        brush.fillStyle = WARM_WHITE;
        brush.fillText(text, width / 2, 14, width - 8);
      });
      this.ghostLabel = { sector: ghost.sector, sprite: this.board.addChild(sprite) };
    }
    this.ghostLabel.sprite.visible = !isHere;
    const edge = ghost.sector > view.sector ? SECTOR_SIZE.height + 0.6 : 0.45;
    this.ghostLabel.sprite.position.copyFrom(chart.centreOf([edge, START[1]]));
  }

  /** The storm closes in from the chart's edges. */
  private paintStorm(): Sprite {
    const { cell } = this.chart;
    const sprite = this.stage.sprite(
      'storm',
      cell * SECTOR_SIZE.width,
      cell * SECTOR_SIZE.height,
      (brush, width, height) => {
        brush.roundRect(0, 0, width, height, Math.min(14, cell / 4));
        brush.clip();
        brush.lineWidth = cell / 5;
        brush.strokeStyle = DANGER;
        for (const blur of [cell / 3, cell]) withHalo(brush, DANGER, blur, () => brush.stroke());
      },
    );
    sprite.position.copyFrom(this.chart.centreOf([5, 4]));
    return sprite;
  }
}
