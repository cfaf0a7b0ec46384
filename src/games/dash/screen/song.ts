import type { Song } from '../../../engine/audio/song.ts';

export const SONG: Song = {
  bpm: 122,
  tonic: 52,
  scale: 'dorian',
  form: 'full',
  groove: 'skank',
  instruments: { bass: 'round', chords: 'keys', arpeggio: 'pluck', lead: 'square' },
  verse: { chords: '1417', melody: '5.5.8-75 6-4.6-.. 5.5.8-9a 9-7.4--. 5.5.8-75 6-8.b-a8 a-8.5-34 4-2.0--.' },
  chorus: { chords: '3471', melody: 'a-a.c-a7 8-8.b-86 9-9.b-97 8---5-78 a-a.c-a7 b-a.8-68 9-7.9-b9 8-----..' },
  volume: 0.95,
};
