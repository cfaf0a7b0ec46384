// The contract between a game's screen and the arcade around it.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Advice } from '../core/coach.ts';
import type { BaseConfig, BaseView, Refusal, Status } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { LevelFile } from '../formats/level-file.ts';
import type { Press, TimedInput } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';
import type { LazySong } from './audio/music.ts';
import type { Mood } from './audio/song.ts';
import type { Action, Controls } from './input/actions.ts';
import type { OwnSetting, Setting } from './preferences.ts';
import type { Services } from './services.ts';
import type { Stage } from './stage.ts';

export interface GameTypes {
  config: BaseConfig;
  view: BaseView;
  event: unknown;
  advice: Advice;
}

/** A run on screen, live or replayed. */
export interface ShownRun<Types extends GameTypes = GameTypes> {
  readonly config: Types['config'];
  readonly seed: string;
  readonly view: ReadonlySignal<Types['view']>;
  readonly status: ReadonlySignal<Status>;
  /** The coach's advice for this position, while a hint or automatic play is on. */
  readonly advice: ReadonlySignal<Types['advice'] | null>;
  /** Whether the coach is playing, rather than only hinting. */
  readonly automatic: ReadonlySignal<boolean>;
  /** The inputs made so far, from an index on. */
  inputs(from?: number): TimedInput[];
  /** The presses that were noted, from an index on. In a replay they go on to its end. */
  presses(from?: number): Press[];
  /** Whether it has had any help, such as a hint. */
  isAssisted(): boolean;
  /** Hears events, after the view has taken them in, for as long as the run is shown. */
  listen(listener: (event: Types['event']) => void): void;
}

/** The player's side of a live run. */
export interface Play {
  /** Makes an input now, taking over from automatic play. Refused while paused. */
  send(input: string): Refusal | undefined;
  /** Hold and let go of an action, as its key would. For on-screen buttons. `at` is the event's time. */
  press(action: string, at?: number): void;
  release(action: string, at?: number): void;
  /** Records a press beside the inputs, so that a held key can be told from taps. A match records none. */
  notePress(action: string): void;
  pause(): void;
  readonly paused: ReadonlySignal<boolean>;
  /** Only a run that is played alone has them. One in a room cannot be paused, and keeps nothing of its own. */
  readonly services?: Services;
}

export interface Frame<Types extends GameTypes = GameTypes> {
  view: Types['view'];
  /** The view one tick earlier, and how far (0 to 1) to draw from that toward `view`. */
  previous: Types['view'];
  blend: number;
  /** Milliseconds since the last frame. */
  elapsed: number;
  advice: Types['advice'] | null;
  /** In a race, the other run at the same tick or move. */
  ghost: Pick<Frame<Types>, 'view' | 'previous'> | null;
}

/**
 * The picture, built for one size. A resize, a seek, an undo or a change of settings builds a new scene,
 * so any frame must be drawable from the view alone: events only start sounds and effects.
 */
export interface Scene<Types extends GameTypes = GameTypes> {
  react?(event: Types['event']): void;
  draw?(frame: Frame<Types>): void;
}

/** What a screen makes for one run. Its parts can share signals, such as where the player is aiming. */
export interface Presentation<Types extends GameTypes = GameTypes> {
  createScene(stage: Stage): Scene<Types>;
  /** Set if the scene uses `stage.paintEveryFrame`, which needs a 2D canvas also where there is a GPU. */
  paintsEveryFrame?: boolean;
  /** The HTML over the picture, usually an `Arena`. Its `Field` says where the scene draws the game. */
  hud: ComponentChildren;
  controls?: Controls;
}

export interface CoachingStyle<Types extends GameTypes = GameTypes> {
  /** Advice is dropped when this changes. */
  position(view: Types['view']): string | number;
  /** Whether a hint is for one position, or stays on and follows the game. */
  hint: 'once' | 'steady';
  /** Milliseconds that automatic play lingers before an input at normal speed. Game time waits. */
  linger(input: string): number;
}

/** What to play, worked out from a page address. */
export interface Setup {
  config: unknown;
  /** Without one, the address's seed is used, or else a fresh one for every try. */
  seed?: string;
  /** Makes it a level, and is shown in place of the mode's title. */
  title?: Message;
  /** Where leaving leads, if not to the game's page. */
  back?: string;
  /** Takes the place of an address that would mean something else later. */
  address?: string;
  /** Offered first after a win. */
  next?: { label: Message; href: string };
}

/** A `full` board has all its panels, a `slim` one fewer, and a `mini` one none. */
export type BoardSize = 'full' | 'slim' | 'mini';

export interface SeatLook {
  colour: string;
  /** Leads from one of the game's settings to this player's own. */
  own: OwnSetting;
}

/** What a screen adds to be played in matches. */
export interface VersusScreen<Types extends GameTypes = GameTypes> {
  /** One seat's board. Its scene has no backdrop and tells its size by its field's shape. Its HTML is a `SeatArena`. */
  open(run: ShownRun<Types>, play: Play | null, look: SeatLook): Presentation<Types>;
  /** What all the boards stand before. */
  createBackdrop(stage: Stage): Scene<Types>;
  /** A field's width over its height. */
  aspects: Record<BoardSize, number>;
  /** Whether a player who uses touch needs room for buttons. */
  hasThumbs(): boolean;
  /** The keys of each action, for two who share a keyboard. */
  keyboardHalves: Record<'left' | 'right', Record<string, readonly string[]>>;
  /** The settings of which each person at a device has their own. */
  handling: readonly Setting[];
  /** What a player's pace is counted in, such as pieces. */
  pace: { label: Message; count(view: Types['view']): number };
  isInDanger(view: Types['view']): boolean;
  /** A few lines on attack and defence. */
  howToPlay(): ComponentChildren;
}

export interface PageProps {
  params: URLSearchParams;
  services: Services;
}

interface IntroKeys {
  actions: readonly string[];
  does: Message;
  /** The only modes that have these keys, or one that lacks them. */
  modes?: readonly string[];
  exceptIn?: string;
}

interface Intro {
  keys: readonly IntroKeys[];
  touch: Message;
}

/** A piece, shot or move of a run, known by how many inputs and ticks had passed when it was over. */
export interface DecisionEnd {
  endInput: number;
  endTick: number;
}

export interface ReviewProps {
  run: Recorder;
  chosen: DecisionEnd;
  onChoose(decision: DecisionEnd): void;
}

/** Loads a component that play does not need, so that a game starts without it. */
type LazyPart<Props> = () => Promise<(props: Props) => ComponentChildren>;

export interface Screen<Types extends GameTypes = GameTypes> {
  /** `play` is null in a replay. */
  open(run: ShownRun<Types>, play: Play | null): Presentation<Types>;
  actions: readonly Action[];
  /** The one line that a first-time player sees. */
  intro: Intro;
  /** For modes whose controls are all their own, and so are learnt separately. */
  ownIntros?: Record<string, Intro>;
  /** For one mode, or for the whole game. */
  howToPlay(mode?: string): ComponentChildren;
  /** A game whose scene plays its own has none. */
  music?: { song: LazySong; mood(view: Types['view']): Mood };
  coaching: CoachingStyle<Types>;
  /** A recorded run for the home page, and the position to start it from. */
  demo: { replay: () => Promise<{ default: unknown }>; from: number };
  settings?: readonly Setting[];
  /** Whether the scene draws a race's ghost on the field. Otherwise it gets a field of its own, beside. */
  drawsGhost?: boolean;
  /** Set for a real-time game in which nothing presses the player, so that taking over needs no pause. */
  patient?: boolean;
  /** Set for a game that keeps a rhythm, so that it goes on after a pause only at a count of three. */
  countsIn?: boolean;
  /** Whether a retry keeps the seed, because the seed is the puzzle. */
  retriesSeed?: boolean;
  /** Milliseconds that the ending takes to play out, before the end screen covers it. */
  outro(status: Status): number;
  /** More for the end screen: stars, a table of clears. */
  summary?(run: ShownRun<Types>): ComponentChildren;
  /** The shape of the field, by which a review lays out two of them. The default is `tall`. */
  shape?: 'tall' | 'square' | 'wide';
  /** What a review calls a decision, if not a move. */
  decisionName?(number: number): Message;
  /** The review of modes without separate decisions: a run beside the coach's from the same seed. */
  compare?: { modes: readonly string[]; show(played: Recorder, coached: Recorder): ComponentChildren };
  /** More for a review, under the verdict on the chosen decision. */
  review?: LazyPart<ReviewProps>;
  /** The address at which the position that a run has reached can be practised. */
  practiceAddress?(position: Recorder): string;
  /** For modes that need more than their options, such as a level. A thrown error is shown to the player. */
  prepare?(mode: string, props: PageProps): Promise<Setup | undefined>;
  /** What follows a win, for a run that was resumed without its address. */
  nextAfter?(config: BaseConfig): Setup['next'];
  /** The built-in and saved levels, for a room to race on. */
  levels?(services: Services): Promise<LevelFile[]>;
  /** More for the game's page: a campaign, saved levels. */
  menu?: LazyPart<PageProps>;
  versus?: VersusScreen<Types>;
  /** Further pages, at `#/GAME/NAME`. Each names itself with `useTitle`. */
  pages?: Record<string, LazyPart<PageProps>>;
}
