import { lerp } from '../../../../core/maths.ts';
import { type Message, msg } from '../../../../core/message.ts';
import type { Effects } from '../../../../engine/effects.ts';
import { DANGER, WARM_WHITE } from '../../../../engine/paint.ts';
import type { Stage } from '../../../../engine/stage.ts';
import { t } from '../../../../ui/text.ts';
import { stepsBetween } from '../../rules/board.ts';
import { CRYSTALS, CRYSTALS_TO_OPEN, type Harm, type VoyageEvent } from '../../rules/voyage/position.ts';
import { sidesOf } from '../../rules/voyage/reach.ts';
import { K_COLOUR, L_COLOUR, SHIP_COLOUR, VIOLET } from '../art.ts';
import type { Chart } from '../chart.ts';
import type { Fleet } from '../fleet.ts';
import { SOUNDS } from '../sounds.ts';
import { TurnPlayer } from '../turn-player.ts';
import { CRYSTAL_COLOUR, crystal, HUNTER_COLOUR } from './art.ts';
import type { Pieces } from './pieces.ts';
import { VOYAGE_SOUNDS } from './sounds.ts';
import { OFFER_LOOKS } from './upgrade-looks.ts';

type EventOf<Type> = Extract<VoyageEvent, { type: Type }>;

const STEP_MS = 130;
const JUMP_MS = 200;
const CHASE_MS = 140;

const HARM_CALLS: Record<Harm, Message> = {
  mine: msg('Mine! −1 hull'),
  fall: msg('Falling mine! −1 hull'),
  ray: msg('No energy! −1 hull'),
  hunter: msg('Hunter! −1 hull'),
  storm: msg('Storm! −1 hull'),
};

interface Milestones {
  onSector(): void;
  onWin(): void;
}

export class VoyageTurns extends TurnPlayer<VoyageEvent> {
  constructor(
    stage: Stage,
    chart: Chart,
    fleet: Fleet,
    effects: Effects,
    private readonly pieces: Pieces,
    private readonly milestones: Milestones,
  ) {
    super(stage, chart, fleet, effects, milestones.onWin);
  }

  protected isHarm({ type }: VoyageEvent): boolean {
    return type === 'damage';
  }

  protected override overlaps({ type }: VoyageEvent, next: VoyageEvent): boolean {
    return type === next.type && (type === 'fall' || type === 'chase');
  }

  protected play(event: VoyageEvent): number {
    const { stage, effects, fleet, chart } = this;
    switch (event.type) {
      case 'rest':
        effects.ring(fleet.ship, SHIP_COLOUR, chart.cell * 0.8);
        if (event.gain > 0) this.say(undefined, `+${event.gain}`, SHIP_COLOUR);
        stage.play(SOUNDS.rest, { semitones: event.energy });
        return 90;
      case 'jump':
        if (stepsBetween(event.from, event.to) > 1) return this.warp(event.from, event.to, JUMP_MS);
        fleet.fly(event.to, STEP_MS, () => undefined);
        stage.play(VOYAGE_SOUNDS.step);
        return STEP_MS;
      case 'destroy':
        return this.destroy(event);
      case 'refund':
        this.say(
          undefined,
          t('{zaps, plural, one {Zap!} other {Zap ×#!}} +{points}', { zaps: event.zaps, points: event.points }),
          SHIP_COLOUR,
        );
        stage.play(VOYAGE_SOUNDS.destroy, { semitones: 4 * event.zaps, delay: 60 });
        return 0;
      case 'shock':
        for (const side of sidesOf(event.at))
          effects.ring(chart.centreOf(side), OFFER_LOOKS.shock.colour, chart.cell * 0.5);
        stage.play(OFFER_LOOKS.shock.sound, { volume: 0.5 });
        return 40;
      case 'crystal':
        return this.collect(event);
      case 'fall':
        return this.fall(event.at, event.landing);
      case 'ray':
        if (event.loss > 0) this.say(event.from, `−${event.loss}`, L_COLOUR);
        return this.ray(event.from, event.at) / 2;
      case 'chase':
        this.pieces.moveHunter(event.from, event.to, CHASE_MS);
        stage.play(VOYAGE_SOUNDS.chase);
        return CHASE_MS;
      case 'damage':
        return this.damage(event);
      case 'gate':
        effects.flash(fleet.ship, VIOLET, chart.cell * 3, 500);
        effects.ring(fleet.ship, WARM_WHITE, chart.cell * 2);
        this.say(undefined, `+${event.points}`, WARM_WHITE);
        stage.play(VOYAGE_SOUNDS.gate, { semitones: event.sector });
        return 380;
      case 'take':
        stage.play(OFFER_LOOKS[event.offer].sound);
        return 0;
      case 'sector':
        this.milestones.onSector();
        return 0;
      case 'end':
        return this.end(event.ending === 'gate');
    }
  }

  private destroy({ at, what, by }: EventOf<'destroy'>): number {
    this.fleet.setMine(at, null);
    this.pieces.removeHunter(at);
    this.sparks(at, { K: K_COLOUR, L: L_COLOUR, hunter: HUNTER_COLOUR }[what], 14);
    this.stage.play(by === 'lure' ? VOYAGE_SOUNDS.lure : VOYAGE_SOUNDS.destroy);
    if (by === 'lure') this.say(at, t('Lured!'), HUNTER_COLOUR);
    return 30;
  }

  /** Each crystal sounds higher than the last, and flies to its socket in the gate. */
  private collect({ at, collected }: EventOf<'crystal'>): number {
    const { chart, effects, pieces, stage } = this;
    const [start, end] = [chart.centreOf(at), pieces.gateCentre];
    pieces.removeCrystal(at);
    pieces.showGate(collected);
    this.sparks(at, CRYSTAL_COLOUR, 12);
    stage.play(VOYAGE_SOUNDS.crystal, { semitones: 3 * (collected - 1) });
    if (collected === CRYSTALS) {
      this.say(at, t('All four!'), CRYSTAL_COLOUR);
      return 60;
    }
    const gem = chart.piece('crystal', crystal, at, 1.5);
    effects.show(gem, start, 420, (share) => {
      gem.position.set(lerp(start.x, end.x, share * share), lerp(start.y, end.y, share * share));
      gem.scale.set(1 - 0.6 * share);
    });
    if (collected === CRYSTALS_TO_OPEN) {
      effects.ring(end, CRYSTAL_COLOUR, chart.cell * 2, 800);
      this.say(at, t('Gate open!'), CRYSTAL_COLOUR);
      stage.play(SOUNDS.inReach, { delay: 250 });
    }
    return 60;
  }

  private damage({ at, by, hull }: EventOf<'damage'>): number {
    this.fleet.setMine(at, null);
    this.pieces.removeHunter(at);
    this.blast(at);
    // Above whatever the move itself has just said.
    this.say([at[0] + (at[0] < 8 ? 0.7 : -1.4), at[1]], t(HARM_CALLS[by]), DANGER);
    if (hull === 1) this.stage.play(SOUNDS.alarm, { delay: 250 });
    return 260;
  }
}
