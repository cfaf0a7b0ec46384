import type { Song } from '../../../engine/audio/song.ts';

export const SONG: Song = {
  bpm: 92,
  tonic: 53,
  scale: 'major',
  form: 'full',
  groove: 'stroll',
  instruments: { bass: 'round', chords: 'keys', arpeggio: 'bell', lead: 'bell' },
  verse: { chords: '1625', melody: '3.5.8.5. 6-8.a-.. 9.6.4.6. 5-7.9-.. a.8.5.8. a-c.a-8. 6.9.6.4. 5---..2.' },
  chorus: { chords: '4536', melody: '8-a.8.6. 9-b.9.7. a-c.a.7. 8---6-.. 6.8.b-a. 9.7.9-c. a-7.5.7. 6-----..' },
  volume: 1.15,
};
