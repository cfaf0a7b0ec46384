import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { CALM } from '../../../../engine/audio/music.ts';
import { Soundtrack } from '../../../../engine/audio/soundtrack.ts';
import { TICK_MS } from '../../../../engine/clock.ts';
import { everyFrame } from '../../../../engine/frames.ts';
import type { Press } from '../../coach/route.ts';
import type { Level } from '../../rules/level.ts';
import { TEMPO_OF, TILES_PER_BAR } from '../../rules/tempo.ts';
import { songOf } from '../songs.ts';

/** The song needs a moment to join in. */
const LEAD_IN_TILES = 3;

interface Listening {
  /** The tile that is being heard. */
  playhead: ReadonlySignal<number | null>;
  /** Plays one bar of a level's song, with a note of the melody for each press. */
  hear(level: Level, bar: number, presses: readonly Press[]): void;
}

export function useListening(): Listening {
  const playhead = useSignal<number | null>(null);
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);
  function hear(level: Level, bar: number, presses: readonly Press[]): void {
    const { ticksPerTile } = TEMPO_OF[level.bpm];
    const [first, end] = [bar * TILES_PER_BAR, (bar + 1) * TILES_PER_BAR];
    const notes = presses.map(({ tick }) => tick / ticksPerTile).filter((tile) => tile >= first && tile < end);
    const soundtrack = new Soundtrack(
      songOf(level),
      (note, step) => note.part !== 'lead' && step >= first && step < end,
    );
    let tile = first - LEAD_IN_TILES;
    stop.current?.();
    stop.current = everyFrame('time', (elapsed) => {
      tile += elapsed / TICK_MS / ticksPerTile;
      playhead.value = tile >= first && tile < end ? tile : null;
      if (tile >= end) stop.current?.();
      else soundtrack.follow(tile, CALM);
      for (; notes[0] <= tile; notes.shift()) soundtrack.playMelody(notes[0]);
    });
  }
  return { playhead, hear };
}
