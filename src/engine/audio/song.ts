// What a song is. In a pattern, each character is a step: `.` is a rest, `-` holds the note before, and spaces part bars.
// A note is a degree of the scale: 1 is the tonic, 8 its octave, `a` to `c` go on from 9, and 0 lies just below 1.
import type { GrooveName } from './grooves.ts';
import type { InstrumentName } from './instruments.ts';
import type { FormName } from './sections.ts';

export const STEPS_PER_BEAT = 4;
export const STEPS_PER_BAR = 16;

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
} as const;

export interface Theme {
  /** The degree of each bar's chord. */
  chords: string;
  /** A step is an eighth note. */
  melody: string;
}

export interface Song {
  bpm: number;
  /** As a MIDI note number: 57 is the A below middle C. */
  tonic: number;
  scale: keyof typeof SCALES;
  form: FormName;
  groove: GrooveName;
  instruments: Record<'bass' | 'chords' | 'arpeggio' | 'lead', InstrumentName>;
  verse: Theme;
  chorus: Theme;
  /** Brings it to the loudness of the others. */
  volume: number;
}

/** Each adds a layer to whatever is playing. */
export interface Mood {
  danger: boolean;
  streak: boolean;
}

export function secondsPerStep({ bpm }: Song): number {
  return 60 / bpm / STEPS_PER_BEAT;
}
