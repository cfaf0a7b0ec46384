import type { Song } from '../../engine/audio/song.ts';

export const LOBBY: Song = {
  bpm: 104,
  tonic: 55,
  scale: 'mixolydian',
  form: 'full',
  groove: 'stroll',
  instruments: { bass: 'round', chords: 'keys', arpeggio: 'pluck', lead: 'keys' },
  verse: { chords: '1741', melody: '5.5.3.5. 7-4.2-.. 4.6.8.6. 5---..35 8.8.a.8. 9-7.4-.. 6.8.6.4. 3---....' },
  chorus: { chords: '4175', melody: '8-8.b-8. a-8.5-.. 9-9.b-9. 9-7.5-.. 6-8.b-c. c-a.8-5. 7-9.7-4. 5-----..' },
  volume: 1.15,
};

export const COUNTDOWN: Song = {
  bpm: 132,
  tonic: 55,
  scale: 'minor',
  form: 'countdown',
  groove: 'drive',
  instruments: { bass: 'growl', chords: 'saws', arpeggio: 'pluck', lead: 'saws' },
  verse: { chords: '1167', melody: '1------- 1------- 1------- 2-------' },
  chorus: { chords: '1', melody: '8-------' },
  volume: 1.15,
};

export const PODIUM: Song = {
  bpm: 126,
  tonic: 55,
  scale: 'major',
  form: 'celebration',
  groove: 'house',
  instruments: { bass: 'growl', chords: 'saws', arpeggio: 'bell', lead: 'saws' },
  verse: { chords: '6415', melody: '6-8-a-8- 8-6-4-68 8-5-3-58 7---9-..' },
  chorus: { chords: '1451', melody: '5.558-a- b-a-8-6- 9.99c-b9 a---8-.. 8.88a-c- b-8-b-c- c-b-9-7- 8-----..' },
  volume: 1.05,
};
