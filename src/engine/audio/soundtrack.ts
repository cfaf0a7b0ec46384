import { frameTime } from '../frames.ts';
import { musicVolume, soundDelay } from '../settings.ts';
import { engine } from './engine.ts';
import { melodyAt } from './score.ts';
import { type NoteFilter, Sequencer } from './sequencer.ts';
import { type Mood, type Song, secondsPerStep } from './song.ts';
import { SongClock } from './song-clock.ts';

const LOOKAHEAD_SECONDS = 0.2;
const IDLE_MS = 400;
/** Here the music leads, and is no background. */
const LOUDER = 1.8;

/**
 * A song that is heard exactly as a picture shows it. The picture has the clock, so the same code serves a room's clock,
 * a replay and a device without sound. The song falls silent by itself when the frames stop.
 */
export class Soundtrack {
  private readonly clock = new SongClock();
  private sequencer: Sequencer | undefined;
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly song: Song,
    private readonly plays?: NoteFilter,
  ) {}

  /** Call it in every frame, with the step of the song that the frame shows. */
  follow(step: number, mood: Mood): void {
    const audio = engine.peek();
    if (audio?.context.state !== 'running' || musicVolume.value === 0) return;
    const { context, music } = audio;
    this.clock.read(context, performance.now() / 1000);
    const origin = this.clock.follow(frameTime() / 1000, step * secondsPerStep(this.song));
    if (origin === undefined) {
      this.stop();
      return;
    }
    this.sequencer ??= new Sequencer(music, { ...this.song, volume: this.song.volume * LOUDER }, this.plays);
    this.sequencer.schedule(origin - soundDelay.value / 1000, context.currentTime + LOOKAHEAD_SECONDS, mood);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.stop(), IDLE_MS);
  }

  /** Sounds the melody's note for a step, at once. */
  playMelody(step: number): void {
    const audio = engine.peek();
    if (audio) this.sequencer?.play(melodyAt(this.song, step), audio.context.currentTime);
  }

  private stop(): void {
    this.sequencer?.stop();
    this.sequencer = undefined;
  }
}
