import type { Song } from '../../../engine/audio/song.ts';

export const SONG: Song = {
  bpm: 116,
  tonic: 52,
  scale: 'minor',
  form: 'full',
  groove: 'house',
  instruments: { bass: 'growl', chords: 'keys', arpeggio: 'pluck', lead: 'keys' },
  verse: { chords: '1763', melody: '8-585.35 7-474.24 6-368.68 7-5-3-.. 8-585.89 b-9-7.47 a-8-6.86 5---..57' },
  chorus: { chords: '6715', melody: 'a-a8a-c- b-b9b-97 8-a-c-a8 9---7-59 a-a8a-c- b-9-b-cb a-8-5-8a 9-----..' },
  volume: 1,
};
