import type { Song } from '../../../engine/audio/song.ts';

export const SONG: Song = {
  bpm: 68,
  tonic: 50,
  scale: 'lydian',
  form: 'full',
  groove: 'drift',
  instruments: { bass: 'round', chords: 'flute', arpeggio: 'keys', lead: 'flute' },
  verse: { chords: '1265', melody: '5---3-5- 6---9--- 8---6-3- 5-----.. 8---a-8- 9---6-4- 3---6-8- 7-----..' },
  chorus: { chords: '6321', melody: 'a---8-a- c---a-7- 9---b-9- 8-----.. 6-8-a--- a-7-5--- 6---4-2- 3-----..' },
  volume: 1.15,
};
