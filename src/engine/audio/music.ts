import { effect, untracked } from '@preact/signals';
import { musicVolume } from '../settings.ts';
import { type Engine, engine } from './engine.ts';
import type { Mood, Song } from './song.ts';

export const CALM: Mood = { danger: false, streak: false };

const LOOKAHEAD_SECONDS = 0.4;
const START_SECONDS = 0.05;
const SCHEDULE_EVERY_MS = 100;

/** Music is loaded once sound has started, so that no game waits for it. */
export type LazySong = () => Promise<Song>;

function loop({ context, music }: Engine, load: LazySong, mood: () => Mood): () => void {
  let stop: (() => void) | undefined;
  let isWanted = true;
  async function start(): Promise<void> {
    const [song, { Sequencer }] = await Promise.all([load(), import('./sequencer.ts')]);
    if (!isWanted) return;
    const sequencer = new Sequencer(music, song);
    const origin = context.currentTime + START_SECONDS;
    const schedule = (): void => {
      if (musicVolume.value > 0) sequencer.schedule(origin, context.currentTime + LOOKAHEAD_SECONDS, mood());
    };
    const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
    schedule();
    stop = (): void => {
      clearInterval(timer);
      sequencer.stop();
    };
  }
  // Music is an extra: if it cannot be fetched, the game goes on without.
  untracked(start).catch(() => undefined);
  return () => {
    isWanted = false;
    stop?.();
  };
}

/** Plays a song, from whenever sound is allowed, until the returned function is called. */
export function playMusic(load: LazySong, mood: () => Mood = () => CALM): () => void {
  return effect(() => (engine.value ? loop(engine.value, load, mood) : undefined));
}
