import { Container } from 'pixi.js';
import { LOSS_SOUND, REFUSAL_SOUND, WIN_SOUND } from '../../../engine/audio/sound.ts';
import { Effects, type Point } from '../../../engine/effects.ts';
import { createBackdrop } from '../../../engine/neon/backdrop.ts';
import { type Mood, paintGhost, paintShard } from '../../../engine/neon/cube-art.ts';
import { CYAN, GOLD, LIME, RED, type Sky } from '../../../engine/neon/palette.ts';
import { PORTAL_MIDDLE } from '../../../engine/neon/prop-art.ts';
import { alpha, linear, WARM_WHITE } from '../../../engine/paint.ts';
import type { Frame, Scene, ShownRun } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { MOST_STARS, starsFor } from '../rules/stars.ts';
import type { DashEvent, DashView } from '../rules/state.ts';
import type { Step } from '../rules/steps.ts';
import { CARRY, REST, SPIKE } from '../rules/track.ts';
import type { DashControls } from './controls.ts';
import { CUBE_SIDE, Cube } from './cube.ts';
import { Guides } from './guides.ts';
import { around, Props } from './props.ts';
import { CHARGE, HOP, LAND, PLUNGE, SHATTER, WARP } from './sounds.ts';
import { Tiles } from './tiles.ts';
import type { DashTypes } from './types.ts';

const IN_PORTAL = PORTAL_MIDDLE - CUBE_SIDE / 2;
const ON_SPIKE = 0.4;
const GHOST_GAP_MS = 22;
const GUIDES_FADE_MS = 110;
const UPWARD = -Math.PI / 2;
/** A major chord, so that the three hops, and the three rests, are told apart by ear. */
const PITCHES = [0, 0, 4, 7];

function moodOf({ ending, energy }: DashView, moving: boolean): Mood {
  if (moving || ending === 'won') return 'thrilled';
  return ending || energy === 0 ? 'tired' : 'calm';
}

export class DashScene implements Scene<DashTypes> {
  private readonly track = new Container();
  private readonly props: Props;
  private readonly drawBackdrop: () => void;
  private readonly tiles: Tiles;
  private readonly guides: Guides;
  private readonly cube: Cube;
  private readonly effects: Effects;
  private rival: { cube: Cube; moves: number } | undefined;
  private lastGhost = 0;
  private refusals: number;

  constructor(
    private readonly stage: Stage,
    private readonly run: ShownRun<DashTypes>,
    private readonly controls: DashControls,
    sky: Sky,
  ) {
    const view = run.view.value;
    controls.camera.fit(stage);
    this.refusals = controls.refusal.value.count;
    this.props = new Props(stage, controls.camera.tile);
    this.drawBackdrop = createBackdrop(stage, controls.camera, sky);
    this.tiles = new Tiles(this.props, view);
    this.guides = new Guides(this.props);
    this.effects = new Effects(stage);
    this.cube = new Cube(stage, this.props, view.tile);
    this.cube.body.visible = view.ending !== 'spike' && view.ending !== 'overshoot';
    stage.world.addChild(this.track).addChild(this.tiles.layer, this.guides.layer, this.effects.layer, this.cube.body);
  }

  react(event: DashEvent): void {
    if (event.type !== 'step') return;
    const { step } = event;
    const view = this.run.view.value;
    if (step.move === REST) {
      this.rest(view);
      return;
    }
    const landed = step.from + step.move;
    const stopHeight = view.tiles[step.to] === SPIKE ? ON_SPIKE : 0;
    const arrive = (): void => this.arrive(step, view);
    this.stage.play(HOP, { semitones: PITCHES[step.move] });
    this.dust(step.from, 6);
    if (step.to === landed) this.cube.hop(step.move, landed, stopHeight, arrive);
    else this.cube.hop(step.move, landed, IN_PORTAL, () => this.warp(landed, step.to, stopHeight, arrive));
  }

  draw({ view, elapsed, advice, ghost }: Frame<DashTypes>): void {
    const { stage, cube, guides, controls } = this;
    const { camera } = controls;
    camera.follow(cube.place, elapsed);
    this.track.position.set(-Math.round(camera.left * camera.tile), camera.surface);
    this.drawBackdrop();
    this.tiles.draw(camera, stage.reducedMotion ? 0 : stage.time);

    const route = advice?.route ?? '';
    const automatic = this.run.automatic.value;
    guides.draw(view, { aimed: controls.aimed.value, advised: automatic ? route : route.slice(0, 1) });
    guides.layer.visible = controls.live || route !== '';
    guides.layer.alpha = cube.moving && !automatic ? 0 : Math.min(1, guides.layer.alpha + elapsed / GUIDES_FADE_MS);

    if (controls.refusal.value.count !== this.refusals) this.refuse();
    if (ghost) this.drawRival(ghost.view);
    cube.mood = moodOf(view, cube.moving);
    cube.draw(stage.reducedMotion ? 0 : this.tiles.dip(cube.place, stage.time));
    if (cube.moving && cube.height > 0 && stage.time - this.lastGhost > GHOST_GAP_MS) this.leaveGhost();
  }

  private drawRival({ tile, moves }: DashView): void {
    if (!this.rival) {
      this.rival = { cube: new Cube(this.stage, this.props, tile), moves };
      this.track.addChildAt(this.rival.cube.body, 1).alpha = 0.4;
    }
    const { cube } = this.rival;
    if (moves !== this.rival.moves && tile !== cube.place)
      cube.hop(Math.min(3, Math.ceil(tile - cube.place)), tile, 0, () => undefined);
    this.rival.moves = moves;
    cube.draw(0);
  }

  private at(tile: number, height: number): Point {
    return { x: tile * this.props.tile, y: -height * this.props.tile };
  }

  private say(text: string, colour: string, scale = 1): void {
    const size = Math.max(15, 0.3 * this.props.tile) * scale;
    const { left, across, tile } = this.controls.camera;
    const margin = (text.length * size * 0.3) / tile;
    const place = Math.max(left + margin, Math.min(this.cube.place, left + across - margin));
    this.effects.callout(this.at(place, scale > 1 ? 2.2 : 1.1), text, { colour, size, rise: size * 0.8 });
  }

  private dust(tile: number, count: number): void {
    const size = this.props.tile;
    const burst = {
      of: [LIME],
      count,
      size: size * 0.26,
      reach: size * 0.8,
      direction: UPWARD,
      spread: 3,
      duration: 420,
    };
    this.effects.burst(this.at(tile, 0.04), burst);
  }

  private leaveGhost(): void {
    this.lastGhost = this.stage.time;
    const ghost = this.props.sprite('ghost', around(0.6), (brush) => paintGhost(brush, CUBE_SIDE * 0.8));
    ghost.rotation = this.cube.turn;
    this.effects.show(ghost, this.cube.middle, 360, (share) => {
      ghost.alpha = 0.7 * (1 - share);
      ghost.scale.set(1 - share * 0.8);
    });
  }

  private rest({ energy }: DashView): void {
    this.cube.squashBy(-0.2);
    this.stage.play(CHARGE, { semitones: PITCHES[energy ?? 0] });
    if (energy === null) return;
    const size = this.props.tile;
    this.effects.ring(this.cube.middle, LIME, size * 0.85);
    this.effects.burst(this.cube.middle, {
      of: [LIME, GOLD],
      count: 10,
      size: size / 3,
      reach: size * 1.3,
      direction: UPWARD,
      spread: 1.6,
    });
    this.say('+1', LIME);
  }

  private refuse(): void {
    const { count, words } = this.controls.refusal.value;
    this.refusals = count;
    this.stage.play(REFUSAL_SOUND);
    this.cube.squashBy(0.16);
    this.say(words, WARM_WHITE);
  }

  private warp(from: number, to: number, stopHeight: number, done: () => void): void {
    const { effects, props } = this;
    const links = (to - from) / CARRY;
    const duration = Math.min(600, 110 + 90 * links);
    this.stage.play(WARP);
    effects.ring(this.at(from, PORTAL_MIDDLE), CYAN, props.tile);
    effects.flash(this.at(from, PORTAL_MIDDLE), CYAN, props.tile * 1.5);
    const beam = props.sprite('beam', [0, 0.3, CARRY, 0.3], (brush) => {
      brush.fillStyle = linear(brush, 0, -0.3, 0, 0.3, [
        [0, alpha(CYAN, 0)],
        [0.4, CYAN],
        [0.5, '#ffffff'],
        [0.6, CYAN],
        [1, alpha(CYAN, 0)],
      ]);
      brush.fillRect(0, -0.3, CARRY, 0.6);
    });
    effects.show(beam, this.at(from, PORTAL_MIDDLE), duration + 300, (share) => {
      beam.scale.set(Math.max(0, this.cube.place - from) / CARRY, 1 - share * share);
      beam.alpha = 1 - share * share;
    });
    this.cube.streak(to, stopHeight, duration, () => {
      effects.ring(this.cube.middle, CYAN, props.tile);
      done();
    });
  }

  private arrive({ to }: Step, view: DashView): void {
    if (view.ending === 'spike') this.shatter();
    else if (view.ending === 'overshoot') {
      this.stage.play(PLUNGE);
      this.cube.plunge();
    } else {
      this.stage.play(LAND);
      this.cube.squashBy(0.3);
      this.tiles.press(to, this.stage.time);
      this.dust(to, 9);
      if (view.ending === 'won') this.celebrate(view);
      if (view.ending === 'below-target') {
        this.stage.play(LOSS_SOUND);
        this.say(t('Not enough energy'), RED);
      }
    }
  }

  private shatter(): void {
    const { effects, stage } = this;
    const { middle } = this.cube;
    const size = this.props.tile;
    const shard = stage.bake('dash shard', size / 2, size / 2, paintShard);
    this.cube.body.visible = false;
    stage.play(SHATTER);
    stage.shake(size / 7);
    effects.flash(middle, RED, size * 2.4);
    effects.ring(middle, RED, size * 1.5);
    effects.burst(middle, {
      of: [shard],
      count: 20,
      size: size * 0.42,
      reach: size * 2.4,
      gravity: size * 1.6,
      spin: 9,
      duration: 950,
    });
    effects.burst(middle, { of: [RED, WARM_WHITE], count: 20, size: size * 0.3, reach: size * 2 });
  }

  private celebrate({ moves, par }: DashView): void {
    const { effects, stage } = this;
    const { middle } = this.cube;
    const size = this.props.tile;
    const stars = starsFor(moves, par ?? 0);
    stage.play(WIN_SOUND, { semitones: 2 * (stars - MOST_STARS) });
    effects.flash(middle, GOLD, size * 3, 600);
    effects.ring(middle, GOLD, size * 2, 650);
    const fountain = {
      size: size * 0.42,
      reach: size * 4.2,
      gravity: size * 2,
      direction: UPWARD,
      spread: 2.2,
      duration: 1300,
    };
    effects.burst(middle, { of: [GOLD, LIME, CYAN, WARM_WHITE], count: 24 * stars, ...fountain });
    this.say(stars === MOST_STARS ? t('Par!') : t('Finish!'), GOLD, 2);
  }
}
