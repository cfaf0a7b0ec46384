import { describe, RecadeError } from '../core/errors.ts';
import type { BaseConfig, BaseView, Emit, Game, GameStatus, Outcome, Refusal, Status } from '../core/game.ts';
import type { Ledger } from '../core/garbage.ts';
import { inEnglish, msg } from '../core/message.ts';
import { formatRefereeInput, parseRefereeInput, type RefereeInput, VERSUS, type Versus } from '../core/versus.ts';
import { checkSeed, MOST_INPUTS, MOST_PRESSES, MOST_TICKS } from '../formats/limits.ts';
import { type Press, REPLAY_VERSION, type Replay, type TimedInput } from '../formats/replay.ts';
import { checkRules, modeOf } from '../manifests.ts';

/** A game being played and recorded. */
export interface Run<Config extends BaseConfig = BaseConfig, View extends BaseView = BaseView> {
  /** Makes an input. A refused one changes nothing and is not recorded. */
  apply(input: string): Refusal | undefined;
  /** Lets sixtieths of a second pass, stopping at the end of the game. Does nothing in a turn-based game. */
  tick(count?: number): void;
  status(): Status;
  /** A detached copy of all that a player may know. */
  view(): View;
  /** Legal inputs; a useful sample where there are too many. */
  moves(): string[];
  replay(): Replay<Config>;
}

const DECISIONS = {
  win: { outcome: 'won', message: msg('No opponent is left.') },
  forfeit: { outcome: 'lost', message: msg('The seat was forfeited.') },
} as const;

export function checkTicks(count: number): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw new RecadeError('bad-argument', `Ticks must be a whole number from 0, not ${describe(count)}.`);
}

/** The run behind the public interface, with what the arcade needs besides: events, copies and the log. */
export class Recorder<Config extends BaseConfig = BaseConfig, View extends BaseView = BaseView, Event = unknown>
  implements Run<Config, View>
{
  readonly assists = new Set<string>();
  listener: Emit<Event> | undefined;
  private log: TimedInput[] = [];
  /** Copies share one log, of which only this many inputs are this run's. That keeps copying cheap. */
  private logged = 0;
  private pressLog: Press[] = [];
  private pressCount = 0;
  private current: GameStatus;

  private constructor(
    readonly game: Game<Config, unknown, View, Event>,
    readonly config: Config,
    readonly seed: string,
    /** The version of the mode's rules. */
    readonly rules: number,
    private readonly state: unknown,
  ) {
    this.current = game.status(state);
  }

  static start<Config extends BaseConfig, View extends BaseView, Event>(
    game: Game<Config, unknown, View, Event>,
    rawConfig: unknown,
    seed: string,
    wantedRules?: number,
  ): Recorder<Config, View, Event> {
    const config = game.parseConfig(rawConfig);
    const rules = wantedRules ?? modeOf(game.id, config.mode).rules;
    checkRules(game.id, config.mode, rules);
    return new Recorder(game, config, seed, rules, game.start(config, checkSeed(seed), rules));
  }

  get playing(): boolean {
    return this.current.outcome === 'playing';
  }

  get outcome(): Outcome {
    return this.current.outcome;
  }

  get score(): number {
    return this.current.score;
  }

  /** What the run is worth, or would be if time ran out now. */
  get value(): number | null {
    return this.playing ? (this.game.valueAtLimit?.(this.state) ?? null) : this.current.value;
  }

  get versus(): Versus {
    if (this.game.versus) return this.game.versus;
    throw new Error(`${this.game.id} is not played in matches.`);
  }

  get ticks(): number {
    return this.current.ticks;
  }

  get inputCount(): number {
    return this.logged;
  }

  apply(input: string): Refusal | undefined {
    if (!this.playing) return 'finished';
    if (typeof input !== 'string') return 'malformed';
    const refusal = this.game.apply(this.state, input, this.listener);
    if (refusal) return refusal;
    this.record(input);
    return undefined;
  }

  /** The only way by which garbage reaches a run, or a match ends it. `apply` takes none of these. */
  takeFromReferee(input: RefereeInput): Refusal | undefined {
    if (!this.playing) return 'finished';
    if (this.config.mode !== VERSUS) return 'malformed';
    if (input.type === 'garbage' && !this.versus.receive(this.state, input)) return 'malformed';
    this.record(formatRefereeInput(input));
    if (input.type !== 'garbage') this.current = { ...this.current, ...DECISIONS[input.type] };
    return undefined;
  }

  /** Makes an input of a recording, which may be the referee's. */
  repeat(input: string): Refusal | undefined {
    const fromReferee = this.config.mode === VERSUS ? parseRefereeInput(input) : undefined;
    return fromReferee ? this.takeFromReferee(fromReferee) : this.apply(input);
  }

  /** Makes the input that a longer recording of this same run made next. */
  repeatInputOf(whole: Recorder): void {
    const [, input] = whole.log[this.logged];
    if (this.repeat(input)) throw new Error('A run refused an input of its own recording.');
  }

  tick(count = 1): void {
    checkTicks(count);
    if (!this.game.tick) return;
    for (let left = count; left > 0 && this.playing; left--) {
      this.game.tick(this.state, this.listener);
      this.refreshStatus();
    }
  }

  status(): Status {
    const { message, ...figures } = this.current;
    return { ...figures, reason: message && inEnglish(message), message };
  }

  view(): View {
    return this.game.observe(this.state);
  }

  /** For a game's own code that cannot afford a whole view. */
  seenThrough<Sight>(look: (state: unknown) => Sight): Sight {
    return look(this.state);
  }

  ledger(): Ledger {
    return this.versus.ledger(this.state);
  }

  piecesPlayed(): number {
    return this.versus.piecesPlayed(this.state);
  }

  /** What the other seats of a match can see. */
  board(): object {
    return this.versus.board(this.state);
  }

  moves(): string[] {
    return this.playing ? this.game.moves(this.view()) : [];
  }

  inputAt(index: number): Readonly<TimedInput> | undefined {
    return index < this.logged ? this.log[index] : undefined;
  }

  inputs(from = 0, to = this.logged): TimedInput[] {
    return this.log.slice(from, Math.min(to, this.logged)).map(([tick, input]) => [tick, input]);
  }

  notePress(action: string): void {
    if (!this.playing || this.pressCount === MOST_PRESSES) return;
    if (this.pressLog.length > this.pressCount) this.pressLog = this.presses();
    this.pressCount = this.pressLog.push([this.ticks, this.logged, action]);
  }

  presses(from = 0): Press[] {
    return this.pressLog.slice(from, this.pressCount);
  }

  /** Takes those of a recording's presses that this run has come past. */
  adoptPresses(presses: readonly Press[]): void {
    this.pressLog = presses.filter(([tick, inputs]) => tick <= this.ticks && inputs <= this.logged);
    this.pressCount = this.pressLog.length;
  }

  replay(inputs = this.inputs(), presses = this.presses()): Replay<Config> {
    return {
      format: 'recade-replay',
      version: REPLAY_VERSION,
      game: this.game.id,
      rules: this.rules,
      config: structuredClone(this.config),
      seed: this.seed,
      inputs,
      ticks: this.ticks,
      claim: { outcome: this.current.outcome, score: this.current.score },
      assists: [...this.assists],
      ...(presses.length > 0 && { presses: structuredClone(presses) }),
    };
  }

  /** An independent copy that nobody listens to. */
  clone(): Recorder<Config, View, Event> {
    const copy = new Recorder(this.game, this.config, this.seed, this.rules, this.game.clone(this.state));
    copy.log = this.log;
    copy.logged = this.logged;
    copy.pressLog = this.pressLog;
    copy.pressCount = this.pressCount;
    copy.current = this.current;
    for (const assist of this.assists) copy.assists.add(assist);
    return copy;
  }

  /** A new run with this one's rules, config and seed. */
  fromTheStart(): Recorder<Config, View, Event> {
    return Recorder.start(this.game, this.config, this.seed, this.rules);
  }

  /** A new run that has made this one's first `inputCount` inputs and lasted `ticks`, with its assists. */
  asItWas(inputCount: number, ticks: number): Recorder<Config, View, Event> {
    const earlier = this.fromTheStart();
    for (const [tick, input] of this.inputs(0, inputCount)) {
      earlier.tick(tick - earlier.ticks);
      earlier.repeat(input);
    }
    earlier.tick(ticks - earlier.ticks);
    for (const assist of this.assists) earlier.assists.add(assist);
    earlier.adoptPresses(this.presses().filter(([tick, inputs]) => inputs < inputCount || tick < ticks));
    return earlier;
  }

  private record(input: string): void {
    if (this.log.length > this.logged) this.log = this.log.slice(0, this.logged);
    this.logged = this.log.push([this.ticks, input]);
    this.refreshStatus();
  }

  private refreshStatus(): void {
    this.current = this.game.status(this.state);
    if (!this.playing || (this.ticks < MOST_TICKS && this.logged < MOST_INPUTS)) return;
    const message =
      this.ticks >= MOST_TICKS
        ? msg('The run reached its limit of 24 hours.')
        : msg('The run reached its limit of {most, number} inputs.', { most: MOST_INPUTS });
    const value = this.game.valueAtLimit?.(this.state) ?? null;
    this.current = { ...this.current, outcome: 'ended', value, message };
  }
}
