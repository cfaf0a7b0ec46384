import type { Game, Status } from '../core/game.ts';
import { type Garbage, totalOf } from '../core/garbage.ts';
import { Random } from '../core/random.ts';
import { checkSeed } from '../formats/limits.ts';
import {
  type Attack,
  type LogEntry,
  MATCH_VERSION,
  type MatchPlayer,
  type MatchReplay,
  type MatchSettings,
} from '../formats/match.ts';
import { Recorder } from '../runs/run.ts';
import { configOfSeat, parseSettings } from './settings.ts';
import { placesOf, type Standing, targetOf } from './standing.ts';

export interface MatchSetup {
  game: Game;
  settings: unknown;
  seed: string;
  garbageSeed: string;
  players?: readonly MatchPlayer[];
  /** The version of the mode's rules; the newest by default. */
  rules?: number;
  /** The most ticks by which one board may lag behind another. */
  latency?: number;
}

export interface SeatStatus extends Status {
  /** What was left of its attacks after they had cancelled. */
  sent: number;
  /** Incoming garbage that its attacks removed. */
  cancelled: number;
  entered: number;
  waiting: number;
}

export interface MatchStatus {
  outcome: 'playing' | 'ended';
  ticks: number;
  /** From 1, for each seat. Null until the match has ended. */
  places: number[] | null;
  seats: SeatStatus[];
}

/** Garbage that has been issued, and that its target has not yet taken in. */
export interface Delivery {
  garbage: Garbage;
  attack: Attack;
  /** What the target's attacks have left of it in the meantime. */
  amount: number;
}

export interface Seat extends Standing, MatchPlayer {
  readonly run: Recorder;
  /** Oldest first. */
  readonly onTheWay: Delivery[];
  /** How many of its attacks the referee has dealt with. */
  heard: number;
  sent: number;
}

/**
 * Turns each board's attacks into garbage for another, and decides the places. It knows no clock, screen or network:
 * its owner moves the boards, in step or not, and has it `hear` each one after every input and tick.
 */
export class Referee {
  readonly game: Game;
  readonly settings: MatchSettings;
  readonly latency: number;
  readonly seats: readonly Seat[];
  readonly log: LogEntry[] = [];
  ended = false;
  private readonly random: Random;

  constructor(private readonly setup: MatchSetup) {
    const { game, seed, players, rules } = setup;
    this.game = game;
    this.settings = parseSettings(game, setup.settings);
    this.latency = setup.latency ?? 0;
    this.random = Random.fromSeed(checkSeed(setup.garbageSeed));
    this.seats = this.settings.teams.map((team, index) => ({
      name: players?.[index].name ?? `Player ${index + 1}`,
      level: players?.[index].level ?? null,
      team,
      run: Recorder.start(game, configOfSeat(game, this.settings, index), seed, rules),
      onTheWay: [],
      outAt: null,
      heard: 0,
      sent: 0,
      received: 0,
    }));
  }

  get ticks(): number {
    return Math.max(...this.seats.map(({ run }) => run.ticks));
  }

  /** Whether a board has lost or attacked since it was last heard. */
  hasNews(index: number): boolean {
    const { run, outAt, heard } = this.seats[index];
    return !this.ended && outAt === null && (!run.playing || run.ledger().outgoing.length > heard);
  }

  /** Deals with what a board has just done. An attack that is made in the moment of losing is void. */
  hear(index: number): void {
    const seat = this.seats[index];
    while (this.hasNews(index)) {
      if (seat.run.playing) {
        this.route(index, seat.run.ledger().outgoing[seat.heard++]);
      } else {
        seat.outAt = seat.run.ticks;
        this.log.push({ type: 'knockout', tick: seat.outAt, seat: index });
      }
    }
  }

  /** Gives a board the oldest garbage that is on its way to it, unless the board has yet to reach the attack's tick. */
  deliver(index: number): boolean {
    const { run, onTheWay } = this.seats[index];
    const [next] = onTheWay;
    if (!next || run.ticks < next.attack.tick || run.takeFromReferee({ type: 'garbage', ...next.garbage }))
      return false;
    next.attack.arrived = run.ticks;
    onTheWay.shift();
    return true;
  }

  /** Ends the match once a single team is left and has played as long as all others, or once none is. */
  decide(): void {
    const living = this.seats.filter(({ outAt }) => outAt === null);
    if (this.ended || living.some(({ team }) => team !== living[0].team)) return;
    const lastKnockout = Math.max(...this.seats.map(({ outAt }) => outAt ?? 0));
    if (living.length > 0 && living.every(({ run }) => run.ticks < lastKnockout)) return;
    for (const { run } of living) run.takeFromReferee({ type: 'win' });
    this.ended = true;
  }

  status(): MatchStatus {
    return {
      outcome: this.ended ? 'ended' : 'playing',
      ticks: this.ticks,
      places: this.ended ? placesOf(this.seats) : null,
      seats: this.seats.map(({ run, sent, onTheWay }) => {
        const { cancelled, entered, waiting } = run.ledger();
        const crossed = totalOf(onTheWay.map(({ garbage }) => garbage)) - totalOf(onTheWay);
        return {
          ...run.status(),
          sent,
          cancelled: cancelled + crossed,
          entered,
          waiting: totalOf(waiting) + totalOf(onTheWay),
        };
      }),
    };
  }

  replay(): MatchReplay {
    return {
      format: 'recade-match',
      version: MATCH_VERSION,
      game: this.game.id,
      settings: structuredClone(this.settings),
      seed: this.setup.seed,
      garbageSeed: this.setup.garbageSeed,
      latency: this.latency,
      seats: this.seats.map(({ name, level, run }) => ({ name, level, replay: run.replay() })),
      log: this.log.map((entry) => ({ ...entry })),
      places: this.ended ? placesOf(this.seats) : null,
    };
  }

  /** An attack first cancels the garbage on its way to the attacker, whose board will do the same as that arrives. */
  private route(index: number, strength: number): void {
    const attacker = this.seats[index];
    let left = strength;
    for (const delivery of attacker.onTheWay) {
      const crossed = Math.min(left, delivery.amount);
      delivery.amount -= crossed;
      left -= crossed;
    }
    const target = left > 0 ? targetOf(this.seats, index) : null;
    const amount = target === null ? 0 : left;
    const attack: Attack = { type: 'attack', tick: attacker.run.ticks, seat: index, target, amount, arrived: null };
    this.log.push(attack);
    if (target === null) return;
    const victim = this.seats[target];
    const pattern = victim.run.versus.drawPattern(amount, this.random);
    victim.onTheWay.push({ garbage: { amount, heard: victim.heard, pattern }, attack, amount });
    victim.received += amount;
    attacker.sent += amount;
  }
}
