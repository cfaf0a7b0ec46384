import type { Song } from '../../../engine/audio/song.ts';

export const SONG: Song = {
  bpm: 76,
  tonic: 50,
  scale: 'minor',
  form: 'full',
  groove: 'drift',
  instruments: { bass: 'round', chords: 'keys', arpeggio: 'bell', lead: 'flute' },
  verse: { chords: '1637', melody: '5---8-7- 6-----3- 5---7-a- 9-----.. 8---c-a- a---8-6- 7---5-3- 4-----..' },
  chorus: { chords: '4165', melody: '8-b-a-8- a---5-8- a-c-a-8- 9---7-.. 6-8-b-c- c---a-8- 8-a-8-6- 5-----..' },
  volume: 1.15,
};
