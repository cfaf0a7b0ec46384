import { clamp } from '../../../core/maths.ts';
import { DANGER } from '../../../engine/paint.ts';
import { type Cell, HOME } from '../rules/board.ts';
import { LIFE_SUPPORT } from '../rules/energy.ts';
import type { ClassicEvent } from '../rules/state.ts';
import { L_COLOUR, SHIP_COLOUR } from './art.ts';
import { SOUNDS } from './sounds.ts';
import { TurnPlayer } from './turn-player.ts';

type EventOf<Type> = Extract<ClassicEvent, { type: Type }>;

const JUMP_MS = 280;

/** The turns of Baby-Q, Baby-Zap and Gauntlet. */
export class ClassicTurns extends TurnPlayer<ClassicEvent> {
  protected isHarm({ type }: ClassicEvent): boolean {
    return type === 'hit' || type === 'zap';
  }

  protected play(event: ClassicEvent): number {
    switch (event.type) {
      case 'rest':
        return this.rest(event);
      case 'jump':
        return this.warp(event.from, event.to, JUMP_MS);
      case 'overreach':
        this.fleet.face(event.to);
        this.stage.play(SOUNDS.jump, { semitones: -9 });
        return 300;
      case 'fall':
        return this.fall(event.at, event.landing);
      case 'hit':
        return this.hit(event);
      case 'zap':
        this.lose(event.at, event, L_COLOUR);
        return this.ray(event.from, event.at);
      case 'end':
        return this.end(event.ending === 'gate');
    }
  }

  private rest({ gain, energy }: EventOf<'rest'>): number {
    this.effects.ring(this.fleet.ship, SHIP_COLOUR, this.chart.cell * 0.8);
    if (gain > 0) this.say(undefined, `+${Math.round(gain / 100)}`, SHIP_COLOUR);
    // The pitch climbs with the energy.
    this.stage.play(SOUNDS.rest, { semitones: clamp(Math.round(Math.log2(energy / 100_00) * 5), -8, 20) });
    return 90;
  }

  private lose(at: Cell, { loss, energy }: EventOf<'hit' | 'zap'>, colour: string): void {
    this.say(at, `−${Math.round(loss / 100)}`, colour);
    if (energy < 2 * LIFE_SUPPORT) this.stage.play(SOUNDS.alarm, { delay: 250 });
  }

  private hit(event: EventOf<'hit'>): number {
    const { chart, effects, fleet } = this;
    this.blast(event.at);
    this.lose(event.at, event, DANGER);
    for (const cell of [event.at, HOME]) fleet.setMine(cell, null);
    fleet.place(HOME);
    effects.ring(fleet.ship, SHIP_COLOUR, chart.cell * 0.8);
    return 320;
  }
}
