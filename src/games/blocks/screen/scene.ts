import { Container } from 'pixi.js';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { GarbageMeter } from '../../../engine/match/garbage-meter.ts';
import { WARM_WHITE } from '../../../engine/paint.ts';
import type { Frame, Scene, SeatLook, ShownRun } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { TERMS } from '../rules/config.ts';
import type { BlocksEvent, Ending, Retake } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import { EMPTY_ROW } from '../rules/well.ts';
import { CYAN, GOLD, paintNight } from './art.ts';
import { Flourishes } from './flourishes.ts';
import { WellFrame } from './frame.ts';
import { Layout } from './layout.ts';
import { PieceSprites } from './piece-sprites.ts';
import { Previews } from './previews.ts';
import { playEvent, SOUNDS } from './sounds.ts';
import { StackSprites } from './stack-sprites.ts';
import { Tiles } from './tiles.ts';
import { TargetSprites } from './training/target-sprites.ts';
import type { BlocksTypes } from './types.ts';

/** Pieces enter at y = 20 in every mode. */
const DANGER_HEIGHT = 16;
const HEARTBEAT_TICKS = 66;
const COUNTDOWN_SECONDS = 5;
const RECOIL_HALF_LIFE_MS = 45;

const SLIPS: Partial<Record<Retake, Message>> = {
  top: msg('TOO HIGH'),
  place: msg('NOT THERE'),
  spin: msg('SPIN IT IN'),
};

export function isInDanger({ rows, ending }: BlocksView): boolean {
  return ending !== 'goal' && ending !== 'time' && rows.at(-DANGER_HEIGHT) !== EMPTY_ROW;
}

export class BlocksScene implements Scene<BlocksTypes> {
  private readonly layout: Layout;
  private readonly board = new Container();
  private readonly frame: WellFrame;
  private readonly stack: StackSprites;
  private readonly piece: PieceSprites;
  private readonly targets: TargetSprites;
  private readonly previews: Previews;
  private readonly flourishes: Flourishes;
  private readonly meter: GarbageMeter | null;
  /** How far a drop has knocked the well down, in pixels. */
  private recoil = 0;
  private heardTicks: number;

  constructor(
    private readonly stage: Stage,
    private readonly run: ShownRun<BlocksTypes>,
    seat?: SeatLook,
  ) {
    const { mode } = run.config;
    const layout = new Layout(mode, stage.field, stage.density);
    const tiles = new Tiles(stage, layout);
    this.layout = layout;
    this.frame = new WellFrame(stage, layout, seat?.colour ?? CYAN);
    this.stack = new StackSprites(stage, layout, tiles);
    this.piece = new PieceSprites(stage, layout, tiles);
    this.targets = new TargetSprites(layout, tiles);
    this.previews = new Previews(stage, layout, tiles);
    this.flourishes = new Flourishes(stage, layout, tiles, !TERMS[mode].timed && mode !== 'versus');
    this.meter = layout.meter && new GarbageMeter(stage, layout.meter, layout.rows);
    this.heardTicks = run.view.peek().ticks;
    if (!seat) stage.paintBackdrop('night', paintNight);
    const { behind, effects, before } = this.flourishes;
    const parts = [
      this.frame,
      this.meter,
      this.previews,
      behind,
      this.targets,
      this.stack,
      this.piece,
      effects,
      before,
    ];
    stage.world.addChild(this.board).addChild(...parts.flatMap((part) => part?.layer ?? []));
  }

  react(event: BlocksEvent): void {
    const { flourishes, layout, stage } = this;
    playEvent(stage, event);
    if (event.type === 'drop') {
      flourishes.drop(event.kind, event.cells, event.rows);
      if (!stage.reducedMotion) this.recoil = layout.cell * 0.18;
    } else if (event.type === 'lock') {
      flourishes.lock(event);
      this.stack.settle(event.cleared.map(({ y }) => y));
    } else if (event.type === 'turn' && event.spin !== 'none') {
      const { kind, x, y } = this.run.view.peek().piece;
      if (kind === 'T') flourishes.spin(layout.centreOf(x + 1, y + 1));
    } else if (event.type === 'rise') {
      this.stack.rise(event.rows);
      stage.shake(layout.cell * Math.min(0.4, 0.08 * event.rows));
    } else if (event.type === 'retake') {
      const slip = SLIPS[event.reason];
      if (slip) flourishes.banner(t(slip), WARM_WHITE);
    } else if (event.type === 'level') flourishes.banner(t('LEVEL {level}', { level: event.level }), CYAN, 0.54);
    else if (event.type === 'end') this.finish(event.ending);
  }

  draw({ view, advice, elapsed }: Frame<BlocksTypes>): void {
    const { origin } = this.layout;
    this.recoil *= 0.5 ** (elapsed / RECOIL_HALF_LIFE_MS);
    this.board.position.set(origin.x, origin.y + Math.round(this.recoil));
    this.frame.draw(isInDanger(view), elapsed);
    this.meter?.draw(view);
    this.targets.draw(view);
    this.stack.draw(view);
    this.piece.draw(view, advice, elapsed);
    this.previews.draw(view, advice);
    this.keepTime(view);
  }

  /** The warnings go by game time, so that they stop with a pause. */
  private keepTime(view: BlocksView): void {
    const { ticks, timeLimit, ending } = view;
    const passed = (period: number): boolean => Math.floor(ticks / period) > Math.floor(this.heardTicks / period);
    const secondsLeft =
      timeLimit === null ? Number.POSITIVE_INFINITY : Math.ceil((timeLimit - ticks) / TICKS_PER_SECOND);
    if (!ending && passed(HEARTBEAT_TICKS) && isInDanger(view)) this.stage.play(SOUNDS.heartbeat);
    if (!ending && passed(TICKS_PER_SECOND) && secondsLeft <= COUNTDOWN_SECONDS) {
      this.stage.play(SOUNDS.countdown);
      this.flourishes.banner(String(secondsLeft), WARM_WHITE);
    }
    this.heardTicks = ticks;
  }

  private finish(ending: Ending): void {
    if (ending === 'goal' || ending === 'time') {
      this.flourishes.banner(ending === 'goal' ? t('CLEARED!') : t('TIME!'), GOLD, 0.36);
      this.flourishes.celebrate();
    } else {
      this.stack.petrify();
      this.stage.shake(this.layout.cell * 0.3);
    }
  }
}
