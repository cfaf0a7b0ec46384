import type { ReadonlySignal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { clamp, lerp } from '../../../../core/maths.ts';
import { TICK_MS } from '../../../../engine/clock.ts';
import { Effects, type Point } from '../../../../engine/effects.ts';
import { type Brush, TURN, WARM_WHITE } from '../../../../engine/paint.ts';
import type { Frame, Scene } from '../../../../engine/screen.ts';
import type { Stage } from '../../../../engine/stage.ts';
import { t } from '../../../../ui/text.ts';
import type { ExpeditionAdvice } from '../../coach/expedition/advice.ts';
import type { ExpeditionEvent, Touchdown } from '../../rules/expedition/state.ts';
import type { ExpeditionView } from '../../rules/expedition/view.ts';
import type { Spot } from '../../rules/state.ts';
import { BLOCK } from '../../rules/world.ts';
import type { Landscape } from '../art/landscape.ts';
import { FRUIT_COLOUR } from '../art/lights.ts';
import type { Shot } from '../art/shot.ts';
import { type Figure, paintTraveller, ridingPoseOf } from '../art/traveller.ts';
import { paintPonds } from '../art/water.ts';
import { AMBER } from '../guides.ts';
import { Puppet } from '../puppet.ts';
import type { Logbook } from '../records/logbook.ts';
import { GHOST_SCARF, wornScarf } from '../records/scarves.ts';
import type { Land } from '../scenery/land.ts';
import { CHAIN_NOTES, SOUNDS } from '../sounds.ts';
import type { ExpeditionTypes, PictureSettings } from '../types.ts';
import { AHEAD, ChaseCamera, type Framed } from './camera.ts';
import { paintFlag, paintLabel, paintNight, paintRoute } from './guides.ts';
import { hourOf, shotsOf } from './shots.ts';

/** What outlives a scene. A run that is only watched has no logbook. */
export interface ExpeditionSetting {
  land: Land;
  landscape: Landscape;
  picture: ReadonlySignal<PictureSettings>;
  logbook: Logbook | null;
}

const HINT_MS = 400;
export const NIGHTFALL_MS = 1500;
/** Within this many pixels, the night is seen and heard. */
export const NIGHT_NEAR = 1200;

export class ExpeditionScene implements Scene<ExpeditionTypes> {
  private readonly camera: ChaseCamera;
  private readonly puppet = new Puppet();
  private readonly ghostPuppet = new Puppet();
  private readonly effects: Effects;
  private readonly heard: ExpeditionEvent[] = [];
  private paint: ((brush: Brush) => void) | undefined;
  private hint: { advice: ExpeditionAdvice; until: number } | undefined;
  /** The milliseconds for which the run has stood still while the world lived on: in picture mode, and after the end. */
  private lingered = 0;
  private sinceCaught = 0;
  private beat = 0;

  constructor(
    private readonly stage: Stage,
    private readonly setting: ExpeditionSetting,
  ) {
    this.camera = new ChaseCamera(stage.width, stage.height);
    this.effects = new Effects(stage);
    stage.paintEveryFrame((brush) => this.paint?.(brush));
    stage.world.addChild(this.effects.layer);
  }

  react(event: ExpeditionEvent): void {
    this.heard.push(event);
  }

  draw(frame: Frame<ExpeditionTypes>): void {
    const { stage, setting } = this;
    const { view, previous, blend, elapsed, advice, ghost } = frame;
    const picture = setting.picture.value;
    const lead = view.avatar.x - view.night;
    if (lead <= 0) this.sinceCaught += elapsed;
    if (lead <= 0 || picture || view.ticks === 0) this.lingered += elapsed;
    const ticks = lerp(previous.ticks, view.ticks, blend) + this.lingered / TICK_MS;
    const figure = this.figureOf(this.puppet, frame, frame, ticks);
    const rival = ghost && this.figureOf(this.ghostPuppet, ghost, frame, ticks);
    // A review shows a whole flight before it is flown.
    const reviewed = !setting.logbook && advice ? advice.path : [];
    const framed = this.camera.follow(
      figure,
      { vx: view.avatar.vx, chain: view.chain },
      setting.land,
      elapsed,
      reviewed,
    );
    if (advice) this.hint = { advice, until: stage.time + HINT_MS };
    for (const event of this.heard.splice(0)) this.flourish(event, view, framed);
    this.keepTime(view, lead);

    const fallen = Math.min(1, this.sinceCaught / NIGHTFALL_MS);
    const days = picture?.days ?? hourOf(view.ticks, lead) + 0.08 * fallen;
    // However far the camera is, the traveller and the fruit stay large enough to see.
    const size = Math.max(1, clamp(stage.width / 1500, 0.52, 0.85) / framed.scale);
    this.paint = (brush) => {
      const moment = { ticks, focus: figure.x, days, parallax: !stage.reducedMotion };
      const [far, near] = shotsOf(brush, stage.density, setting.land, framed, moment);
      setting.landscape.paintExpedition(far, near, view.fruit, size);
      if (!picture && lead < NIGHT_NEAR) {
        brush.globalAlpha = 1 - 0.7 * fallen;
        paintNight(near, (1 - AHEAD + 0.08) * (1 - lead / NIGHT_NEAR) + (stage.reducedMotion ? 0 : 1.1 * fallen));
        brush.globalAlpha = 1;
      }
      if (rival && !picture) {
        brush.globalAlpha = 0.45;
        paintTraveller(near, rival, GHOST_SCARF, size);
        brush.globalAlpha = 1;
      }
      paintTraveller(near, figure, wornScarf().colours, size);
      paintPonds(near);
      if (!picture && lead > 0) this.paintGuides(near, figure, view, size, 1 / framed.scale);
    };
  }

  private figureOf(
    puppet: Puppet,
    { view, previous }: Pick<Frame<ExpeditionTypes>, 'view' | 'previous'>,
    { blend, elapsed }: Frame,
    ticks: number,
  ): Figure {
    const { avatar } = view;
    const at = { x: lerp(previous.avatar.x, avatar.x, blend), y: lerp(previous.avatar.y, avatar.y, blend) };
    const riding = { pose: ridingPoseOf(avatar, view.held.length > 0), pitch: Math.atan2(avatar.vy, avatar.vx) };
    return puppet.move(at, avatar, ticks / TICKS_PER_SECOND, elapsed, riding);
  }

  private paintGuides(shot: Shot, figure: Figure, view: ExpeditionView, size: number, pixel: number): void {
    const { logbook } = this.setting;
    const best = logbook?.best.value;
    if (best) paintFlag(shot, best.columns * BLOCK, t('Your best'), pixel);
    if (this.hint && this.stage.time < this.hint.until) {
      paintRoute(shot, figure, this.hint.advice, pixel);
    } else if (logbook?.isBeginner.value) {
      const isDownhill = shot.terrain.heightAt(figure.x + 1) <= shot.terrain.heightAt(figure.x);
      const above = { x: figure.x, y: figure.y + 74 * size };
      const isRight = isDownhill === view.held.length > 0;
      paintLabel(shot, above, isDownhill ? t('Dive') : t('Let go'), isRight ? WARM_WHITE : AMBER, pixel);
    }
  }

  /** Effects are in CSS pixels, and keep to the traveller's place on the screen. */
  private flourish(event: ExpeditionEvent, { avatar }: ExpeditionView, { left, top, scale }: Framed): void {
    const { stage, effects } = this;
    const place = ({ x, y }: Spot): Point => ({ x: (x - left) * scale, y: (top - y) * scale });
    const spray = { direction: -TURN * 0.36, spread: TURN / 5 };
    if (event.type === 'touchdown') {
      this.land(event, place(avatar));
    } else if (event.type === 'snack') {
      stage.play(SOUNDS.fruit);
      effects.burst(place(event.at), { of: [FRUIT_COLOUR, AMBER], count: 6, size: 15, reach: 44 });
    } else if (event.type === 'splash') {
      stage.play(SOUNDS.splash);
      effects.burst(place(avatar), { of: ['#cdeeff'], count: 10, size: 15, reach: 70, gravity: 40, ...spray });
    } else if (event.type === 'dive') {
      stage.play(SOUNDS.dive);
    } else if (event.type === 'spent') {
      stage.play(SOUNDS.exhausted);
    } else if (event.type === 'landmark' || event.type === 'nightfall') {
      stage.play(SOUNDS[event.type]);
    }
  }

  private land({ landing, rider, before }: Touchdown, at: Point): void {
    const { stage, effects } = this;
    const above = { x: Math.max(at.x, 84), y: at.y - 132 };
    this.puppet.squash = landing === 'perfect' ? 0.1 : 0.24;
    if (landing === 'perfect') {
      stage.play(SOUNDS.perfect, { semitones: CHAIN_NOTES[rider.chain - 1] });
      effects.burst(at, {
        of: [AMBER, WARM_WHITE],
        count: 8,
        size: 16,
        reach: 90,
        direction: -TURN * 0.44,
        spread: TURN / 6,
      });
      effects.callout(above, t('Perfect ×{chain}', { chain: rider.chain }), { colour: AMBER, size: 20, duration: 750 });
      return;
    }
    stage.play(SOUNDS.land, { volume: landing === 'fair' ? 0.5 : 1 });
    if (landing === 'fair') return;
    if (before.chain > 1) stage.play(SOUNDS.chainEnd);
    const words = { uphill: t('Uphill'), wet: t('Splash'), hard: t('Too steep') }[landing];
    effects.callout(above, words, { colour: WARM_WHITE, size: 18, duration: 750 });
  }

  /** What recurs: the wind of a glide, and a heartbeat that quickens as the night closes in. */
  private keepTime({ avatar, ticks }: ExpeditionView, lead: number): void {
    const beat = Math.floor(ticks / 12);
    if (beat === this.beat) return;
    this.beat = beat;
    if (avatar.flying && beat % 2 === 0) this.stage.play(SOUNDS.wingbeat);
    if (lead < NIGHT_NEAR && beat % (lead < NIGHT_NEAR / 2 ? 2 : 4) === 0) this.stage.play(SOUNDS.heartbeat);
  }
}
