import { Random } from '../../../core/random.ts';
import { type Level, SONG_COUNT } from './level.ts';
import { EASY, EXPERT, HARD, NORMAL } from './phrases.ts';

/** Every seed has the same length and the same climb, so that times can share a board. */
const CLIMB = [
  [EASY, 6],
  [NORMAL, 7],
  [HARD, 7],
  [EXPERT, 4],
] as const;

export function randomLevel(seed: string): Level {
  const random = Random.fromSeed(seed);
  const song = random.between(1, SONG_COUNT);
  return { bpm: 150, song, phrases: CLIMB.flatMap(([phrases, count]) => random.shuffled(phrases).slice(0, count)) };
}
