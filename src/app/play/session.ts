import { causeOf } from '../../core/errors.ts';
import type { Manifest, Mode } from '../../core/manifest.ts';
import type { Adviser } from '../../engine/coaching.ts';
import { RunDriver } from '../../engine/driver.ts';
import { AUTO, HINT, type Keymap, keymapOf, PAUSE, RESTART, UNDO } from '../../engine/input/actions.ts';
import type { InputHub } from '../../engine/input/hub.ts';
import { connectPlayer } from '../../engine/player-input.ts';
import type { Presentation, Screen } from '../../engine/screen.ts';
import type { Assist } from '../../formats/replay.ts';
import { ask } from '../../ui/dialog.tsx';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { Submission } from '../ranks/submission.ts';
import { services } from '../services.ts';
import { type Attempt, type PlayRequest, runOf } from './attempts.ts';
import { CountIn } from './count-in.ts';
import { steerPanel } from './panel.tsx';
import { Saver } from './saver.ts';
import { type TryWatcher, watchTries } from './try-watcher.ts';

/** What stays the same on a play page from one attempt to the next. */
export interface PlayPageProps {
  manifest: Manifest;
  mode: Mode;
  screen: Screen;
  request: PlayRequest;
}

interface SessionHost {
  adviser: Adviser;
  onSaved(id: string): void;
  /** Puts a new attempt in this one's place. */
  restart(): void;
}

function driverFor({ run, start, savePoint }: Attempt, { mode, screen }: PlayPageProps, adviser: Adviser): RunDriver {
  const ghost = start.kind === 'race' ? runOf(run.game, start.replay) : undefined;
  const isPressing = run.game.tick !== undefined && !screen.patient;
  return new RunDriver(run, {
    coaching: screen.coaching,
    adviser,
    onCoachError: (error) => notifyProblem(t('The coach cannot help. {cause}', { cause: causeOf(error) })),
    ghost,
    // Whoever comes into a game that is under way needs a moment to look at it.
    paused: run.playing && (savePoint !== undefined || (run.ticks > 0 && isPressing)),
    waitsForPlayer: isPressing && (mode.againstClock || ghost !== undefined),
  });
}

/** One attempt on the play page. It joins a driver to the player, the saves and the boards, and has the page's commands. */
export class Session {
  readonly driver: RunDriver;
  readonly saver: Saver;
  readonly keymap: Keymap;
  readonly hub: InputHub;
  readonly presentation: Presentation;
  readonly countIn = new CountIn();
  private readonly tries: TryWatcher | undefined;

  constructor(
    readonly attempt: Attempt,
    readonly page: PlayPageProps,
    private readonly host: SessionHost,
  ) {
    const { run, savePoint, ...details } = attempt;
    const driver = driverFor(attempt, page, host.adviser);
    const saver = new Saver(run, details, host.onSaved, savePoint);
    const submission =
      details.ranking && new Submission(run, details.ranking, () => saver.settle().then(() => saver.id));
    this.tries = watchTries(attempt, () => saver.settle().then(() => saver.id));
    driver.follow((changed) => {
      saver.follow(changed);
      submission?.follow(changed);
      this.tries?.follow(changed);
    });
    this.driver = driver;
    this.saver = saver;
    this.keymap = keymapOf(page.manifest.id, page.screen);
    const connected = connectPlayer(
      driver,
      { open: (shown, play) => page.screen.open(shown, play && { ...play, services }) },
      { keymap: this.keymap },
      {
        command: (action) => this.command(action),
        pause: () => this.pause(),
        interrupt: () => this.interrupt(),
        steer: steerPanel,
      },
    );
    this.hub = connected.hub;
    this.presentation = connected.presentation;
  }

  /** A teacher may have switched a kind of help off. */
  allows(help: Assist): boolean {
    const { start } = this.attempt;
    return start.kind !== 'assignment' || !start.forbidden.includes(help);
  }

  get hasUndo(): boolean {
    return this.page.manifest.undoable === true && this.allows('undo');
  }

  get canUndo(): boolean {
    const { inputCount, status } = this.driver;
    return this.hasUndo && inputCount.value > 0 && status.value.outcome !== 'won';
  }

  pause(): void {
    this.countIn.stop();
    if (!this.driver.live) return;
    this.hub.releaseAll();
    this.driver.paused.value = true;
    this.saver.settle();
  }

  resume(): void {
    const goOn = (): void => {
      this.driver.paused.value = false;
    };
    if (this.countIn.count.value > 0) this.pause();
    else if (this.page.screen.countsIn && this.driver.run.ticks > 0) this.countIn.start(goOn);
    else goOn();
  }

  toggleCoach(mode: 'hint' | 'auto'): void {
    if (this.allows(mode)) this.withHelp(() => this.driver.coaching.toggle(mode));
  }

  undo(): void {
    if (this.canUndo) this.withHelp(() => this.driver.undo());
  }

  restart(): void {
    const restart = (): void => {
      this.saver.abandon();
      this.tries?.giveUp(this.driver.run);
      this.host.restart();
    };
    if (this.driver.run.inputCount === 0 || this.driver.assisted.value) restart();
    else this.mindingTheDaily(t('Give up today’s try?'), t('Give up'), restart);
  }

  /** The player is leaving this run. */
  close(): void {
    this.countIn.stop();
    this.hub.releaseAll();
    this.driver.coaching.stop();
    this.tries?.leave(this.driver.run);
    this.saver.settle();
  }

  private withHelp(help: () => void): void {
    if (this.driver.assisted.value) help();
    else this.mindingTheDaily(t('Take help on today’s try?'), t('Take help'), help);
  }

  /** Any other run can be begun again, but a slip of the finger must not cost the day's one try. */
  private async mindingTheDaily(title: string, label: string, spoil: () => void): Promise<void> {
    const { paused, run } = this.driver;
    if (!this.attempt.ranking?.daily || !run.playing) return spoil();
    const wasPaused = paused.value;
    this.interrupt();
    const text = t('It would earn no result, and later tries are practice.');
    const answer = await ask({ title, text, answers: [{ value: 'yes', label, kind: 'danger' }], cancel: t('Play on') });
    if (!wasPaused && !answer) this.resume();
    else paused.value = wasPaused;
    if (answer) spoil();
  }

  /** In a turn-based game nothing happens while the player is away, unless the coach is playing. */
  private interrupt(): void {
    if (this.driver.run.game.tick || this.driver.automatic.value) this.pause();
  }

  private command(action: string): boolean | undefined {
    if (document.querySelector('dialog[open]')) return false;
    if (action === RESTART.id) this.restart();
    else if (action === UNDO.id) this.undo();
    else if (action === PAUSE.id && this.driver.paused.value) this.resume();
    else if (!this.driver.live) return false;
    else if (action === PAUSE.id) this.pause();
    else if (action === HINT.id) this.toggleCoach('hint');
    else if (action === AUTO.id) this.toggleCoach('auto');
    else return undefined;
    return true;
  }
}
