import { effect } from '@preact/signals';
import { AUTO, HINT, Keymap, PAUSE, RESTART } from '../../engine/input/actions.ts';
import { InputHub } from '../../engine/input/hub.ts';
import type { BotAdviser } from '../../engine/match/bot.ts';
import { MatchDriver } from '../../engine/match/driver.ts';
import { connectPlayer, type PageCommands } from '../../engine/player-input.ts';
import { ownSettingsOf } from '../../engine/preferences.ts';
import type { Presentation, Screen, SeatLook, VersusScreen } from '../../engine/screen.ts';
import { LocalMatch } from '../../matches/match.ts';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { steerPanel } from '../play/panel.tsx';
import { gamepadOf, keymapOfSeat } from './controllers.ts';
import { type Round, roundAfter } from './round.ts';
import { MatchSaver } from './saver.ts';

export type ScreenWithVersus = Screen & { versus: VersusScreen };

interface SessionHost {
  adviser: BotAdviser;
  onSaved(id: string): void;
  /** Puts another round in this one's place. */
  play(round: Round): void;
}

interface SessionSeat {
  presentation: Presentation;
  /** A bot has neither. */
  keymap?: Keymap;
  hub?: InputHub;
}

/** One round on the page. It joins a match's driver to the people at this device, and to the saves. */
export class MatchSession {
  readonly driver: MatchDriver;
  readonly saver: MatchSaver;
  readonly seats: readonly SessionSeat[];
  /** The seats that people play. */
  readonly people: readonly number[];
  private readonly commands: PageCommands = {
    command: (action) => this.command(action),
    pause: () => this.pause(),
    interrupt: () => this.pause(),
    steer: steerPanel,
  };

  constructor(
    readonly round: Round,
    readonly screen: ScreenWithVersus,
    private readonly host: SessionHost,
  ) {
    const { referee, savePoint } = round;
    this.driver = new MatchDriver(new LocalMatch(referee), host.adviser);
    this.saver = new MatchSaver(round, host.onSaved);
    this.seats = referee.seats.map((_, seat) => this.seat(seat));
    this.people = [...this.seats.keys()].filter((seat) => this.seats[seat].hub);
    if (savePoint) this.driver.pause();
  }

  /** Listens and saves until the returned function is called. */
  attach(): () => void {
    const { driver, saver } = this;
    const hubs = this.seats.flatMap(({ hub }) => hub ?? []);
    const isAlone = this.people.some((seat) => this.round.series.controllers[seat] === null);
    const stops = [...hubs, ...(isAlone ? [] : [this.sharedKeys()])].map((hub) => hub.attach());
    const stopSaving = effect(() => saver.follow(driver.ticks.value, driver.places.value !== null));
    return () => {
      for (const stop of [...stops, stopSaving]) stop();
      driver.pause();
      saver.settle();
    };
  }

  pause(): void {
    for (const { hub } of this.seats) hub?.releaseAll();
    this.driver.pause();
    this.saver.settle();
  }

  /** The next round, a rematch, or this round from the start. */
  playOn(): void {
    if (this.driver.match.playing) this.saver.discard();
    this.host.play(roundAfter(this.round));
  }

  private seat(index: number): SessionSeat {
    const { screen, round, driver } = this;
    const { name, level, team } = round.referee.seats[index];
    const controller = round.series.controllers[index];
    const look: SeatLook = { colour: colourOfTeam(team), own: controller ? ownSettingsOf(name) : (setting) => setting };
    const run = driver.seats[index];
    if (level !== null) return { presentation: screen.versus.open(run, null, look) };
    const keymap = keymapOfSeat(round.referee.game.id, screen, controller, name);
    const opener: Pick<Screen, 'open'> = { open: (shown, play) => screen.versus.open(shown, play, look) };
    return { keymap, ...connectPlayer(run, opener, { keymap, gamepad: gamepadOf(controller) }, this.commands) };
  }

  /** The key that pauses a match of several people, or of none. */
  private sharedKeys(): InputHub {
    const keymap = new Keymap('match', [{ ...PAUSE, bindings: ['Escape'] }]);
    const press = (action: string): boolean => this.command(action) ?? false;
    const nothing = (): void => undefined;
    return new InputHub(keymap, { press, release: nothing, interrupt: () => this.pause(), steer: nothing });
  }

  private command(action: string): boolean | undefined {
    const { driver } = this;
    if (document.querySelector('dialog[open]')) return false;
    if (action === PAUSE.id && driver.paused.value) driver.resume();
    else if (action === RESTART.id && !driver.live) this.playOn();
    else if (!driver.live || [HINT, AUTO, RESTART].some(({ id }) => id === action)) return false;
    else if (action === PAUSE.id) this.pause();
    else return undefined;
    return true;
  }
}
