import { clamp } from '../../../core/maths.ts';
import { CALM } from '../../../engine/audio/music.ts';
import { WIN_SOUND } from '../../../engine/audio/sound.ts';
import type { Soundtrack } from '../../../engine/audio/soundtrack.ts';
import { Effects } from '../../../engine/effects.ts';
import { createBackdrop } from '../../../engine/neon/backdrop.ts';
import { paintShard } from '../../../engine/neon/cube-art.ts';
import { CYAN, GOLD, LIME, RED } from '../../../engine/neon/palette.ts';
import { WARM_WHITE } from '../../../engine/paint.ts';
import type { Frame, Scene, ShownRun } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { IN_TIME } from '../coach/judge.ts';
import type { Press } from '../coach/route.ts';
import type { BeatEvent } from '../rules/state.ts';
import { TILE } from '../rules/tempo.ts';
import { Camera } from './camera.ts';
import { type Place, placeOf, pulseAt } from './place.ts';
import { Runner } from './runner.ts';
import { CRASH, STRAY, TAP, WHOOSH } from './sounds.ts';
import { type Setting, Track } from './track.ts';
import type { BeatTypes } from './types.ts';

/** So many phrases in a row without a crash bring in the song's last layer. */
const STREAK_PHRASES = 6;

type Happened = Extract<BeatEvent, { tick: number }>;

export class BeatScene implements Scene<BeatTypes> {
  private readonly camera: Camera;
  private readonly track: Track;
  private readonly runner: Runner;
  private readonly ghost: Runner;
  private readonly effects: Effects;
  private readonly moveBackdrop: () => void;
  /** It stays while the next advice is on its way. */
  private advised: Press | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly run: ShownRun<BeatTypes>,
    private readonly setting: Setting,
    private readonly soundtrack: Soundtrack,
  ) {
    const camera = new Camera(stage);
    this.camera = camera;
    this.moveBackdrop = createBackdrop(stage, camera, setting.sky);
    this.track = new Track(stage, camera, setting);
    this.ghost = new Runner(stage, camera, setting.course.tempo);
    this.ghost.layer.alpha = 0.4;
    this.runner = new Runner(stage, camera, setting.course.tempo);
    this.effects = new Effects(stage);
    stage.world.addChild(this.track.layer, this.ghost.layer, this.runner.layer, this.effects.layer);
  }

  react(event: BeatEvent): void {
    if (event.type === 'finish') this.celebrate();
    if (!('tick' in event) || event.type === 'land') return;
    if (event.type === 'crash') this.shatter(event);
    else if (event.type === 'jump' || event.type === 'orb') this.takeOff(event);
    else if (event.type === 'thrust') this.playMelody();
    else this.whoosh(event);
  }

  draw({ view, blend, advice, ghost }: Frame<BeatTypes>): void {
    const { stage, camera, setting } = this;
    const { course } = setting;
    const place = placeOf(course, view, blend);
    camera.left = place.x - camera.behind;
    this.moveBackdrop();
    const isPast = this.advised && (view.restartIn > 0 || view.cube.tick > this.advised.until);
    this.advised = advice?.press ?? (isPast ? null : this.advised);
    const pulse = stage.reducedMotion ? 0 : pulseAt(view.ticks + blend, course.tempo);
    this.track.draw(place, pulse, this.run.automatic.value ? null : this.advised);
    this.runner.draw(place);
    if (ghost) this.drawGhost(placeOf(course, ghost.view, blend));
    this.effects.layer.x = camera.xOf(0);
    const mood = { ...CALM, streak: view.streak >= STREAK_PHRASES };
    if (!stage.muted) this.soundtrack.follow(this.stepAt(view.ticks + blend), mood);
  }

  /** One that is out of sight runs along at the edge on its side. */
  private drawGhost(place: Place): void {
    const { left, across } = this.camera;
    this.ghost.draw({ ...place, x: clamp(place.x, left + 0.6, left + across - 0.6) });
  }

  /** A tile is a step of the song, which begins after the bar of run-up. */
  private stepAt(ticks: number): number {
    const { ticksPerBar, ticksPerTile } = this.setting.course.tempo;
    return (ticks - ticksPerBar) / ticksPerTile;
  }

  private pointOf({ tick, height }: Pick<Happened, 'tick' | 'height'>): { x: number; y: number } {
    return this.camera.onTrack(tick / this.setting.course.tempo.ticksPerTile, height / TILE);
  }

  private playMelody(): void {
    this.soundtrack.playMelody(this.stepAt(this.run.view.value.ticks));
  }

  private takeOff(event: Happened): void {
    const { stage, effects, camera, setting } = this;
    const intended = setting.presses.find(
      ({ kind, tick }) => kind === event.type && Math.abs(tick - event.tick) <= setting.course.tempo.ticksPerBeat / 2,
    );
    stage.play(intended ? TAP : STRAY);
    if (!intended) return;
    this.playMelody();
    const [point, late] = [this.pointOf(event), event.tick - intended.tick];
    if (Math.abs(late) <= IN_TIME) {
      effects.ring(point, GOLD, camera.tile * 1.1, 380);
      effects.burst(point, { of: [GOLD, WARM_WHITE], count: 6, size: camera.tile * 0.35, reach: camera.tile * 1.4 });
    } else {
      const ahead = { x: point.x + camera.tile * 1.5, y: camera.yOf(-1.5) };
      const size = Math.max(15, camera.tile * 0.38);
      effects.callout(ahead, late < 0 ? t('Early') : t('Late'), { colour: WARM_WHITE, size, rise: 0, duration: 600 });
    }
  }

  private whoosh(event: Happened): void {
    this.stage.play(WHOOSH);
    if (event.type !== 'portal') this.playMelody();
    this.effects.ring(this.pointOf(event), event.type === 'pad' ? GOLD : CYAN, this.camera.tile * 1.5);
  }

  private shatter(event: Happened): void {
    const { stage, effects, camera } = this;
    const size = Math.ceil(camera.tile * 0.5);
    const shard = stage.bake('beat shard', size, size, (brush) => paintShard(brush, size));
    const point = this.pointOf(event);
    effects.burst(point, {
      of: [shard],
      count: 14,
      size,
      reach: camera.tile * 2.6,
      gravity: camera.tile,
      spin: 7,
      duration: 420,
    });
    effects.ring(point, RED, camera.tile * 1.8, 320);
    stage.shake(camera.tile * 0.15);
    stage.play(CRASH);
  }

  private celebrate(): void {
    const { camera } = this;
    const { cube } = this.run.view.value;
    const point = this.pointOf({ tick: cube.tick, height: 2 * TILE });
    const burst = { of: [GOLD, LIME, CYAN, WARM_WHITE], count: 70, size: camera.tile * 0.5, reach: camera.tile * 7 };
    this.effects.burst(point, { ...burst, gravity: camera.tile * 2, duration: 1300 });
    this.stage.play(WIN_SOUND);
  }
}
