// Turns a song into the notes that start at each step.
import { modulo } from '../../core/maths.ts';
import type { DrumName } from './drums.ts';
import { GROOVES } from './grooves.ts';
import type { InstrumentName } from './instruments.ts';
import { type Section, sectionAt } from './sections.ts';
import { type Mood, SCALES, type Song, STEPS_PER_BAR, STEPS_PER_BEAT } from './song.ts';

export type Part = 'drums' | keyof Song['instruments'];

/** `length` is in steps. */
export type Note =
  | { part: 'drums'; drum: DrumName; volume: number; length: number }
  | { part: Exclude<Part, 'drums'>; instrument: InstrumentName; pitch: number; volume: number; length: number };

const LOWEST_BASS = 36;
const WHOLE_BAR = '1---------------';
const PULSE = { kick: 'o.......o.......', snare: '................', hat: 'x...x...x...x...' };
const ROLLS = ['x...x...x...x...', 'x...x...x...x.x.', 'x.x.x.x.x.x.x.x.', 'xxxxxxxxxxxx....'];
const FILL = '....x.......xoxx';
const DANGER = { tom: 'x..o....x..o..o.', pulse: '1.101.101.101.10' };
const STREAK = '8.a.c.a.8.c.a.c.';

/** Where a step falls. */
interface Moment {
  song: Song;
  section: Section;
  /** Within the section, and within the bar. */
  bar: number;
  step: number;
  /** The degree of the bar's chord. */
  root: number;
}

function degreeOf(symbol: string): number {
  return Number.parseInt(symbol, 16);
}

/** What starts at an index of a pattern, which repeats. */
function startAt(written: string, index: number): { symbol: string; length: number } | undefined {
  const pattern = written.replaceAll(' ', '');
  const [, symbol, held] = /^([^.-])(-*)/.exec(pattern.slice(index % pattern.length)) ?? [];
  return symbol ? { symbol, length: 1 + held.length } : undefined;
}

function pitchOf({ tonic, scale }: Song, degree: number): number {
  return tonic + SCALES[scale][modulo(degree - 1, 7)] + 12 * Math.floor((degree - 1) / 7);
}

/** The same note, in the octave that begins at `lowest`. */
function within(lowest: number, pitch: number): number {
  return lowest + modulo(pitch - lowest, 12);
}

function momentOf(song: Song, stepOfSong: number): Moment {
  const { section, bar } = sectionAt(song.form, Math.floor(stepOfSong / STEPS_PER_BAR));
  const { chords } = song[section.theme];
  return { song, section, bar, step: stepOfSong % STEPS_PER_BAR, root: degreeOf(chords[bar % chords.length]) };
}

function strike(drum: DrumName, pattern: string, step: number, volume: number): Note[] {
  const symbol = pattern[step];
  return symbol === '.' ? [] : [{ part: 'drums', drum, volume: symbol === 'x' ? volume : volume / 2, length: 1 }];
}

function drums({ song, section, bar, step }: Moment): Note[] {
  const groove = GROOVES[song.groove];
  const { kick, snare, hat } = section.drums === 'pulse' ? PULSE : groove;
  const volume = groove.drums;
  const notes = [...strike('kick', kick, step, volume), ...strike('hat', hat, step, volume)];
  const isFirst = bar === 0 && step === 0;
  if (isFirst && section.cymbal) notes.push({ part: 'drums', drum: 'cymbal', volume, length: 1 });
  if (section.drums !== 'roll') {
    const isFill = section.drums === 'groove' && bar === section.bars - 1;
    return [...notes, ...strike('snare', isFill ? FILL : snare, step, volume * volume)];
  }
  if (isFirst) notes.push({ part: 'drums', drum: 'riser', volume, length: section.bars * STEPS_PER_BAR });
  const swell = 0.35 + (0.55 * (bar + step / STEPS_PER_BAR)) / section.bars;
  return [...notes, ...strike('snare', ROLLS[bar], step, volume * volume * swell)];
}

/** A pattern's note, counted from the chord's root, with that root in the octave from `lowest`. */
function overChord({ song, step, root }: Moment, pattern: string, lowest: number): { pitch: number; length: number }[] {
  const start = startAt(pattern, step);
  if (!start) return [];
  const interval = pitchOf(song, root + degreeOf(start.symbol) - 1) - pitchOf(song, root);
  return [{ pitch: within(lowest, pitchOf(song, root)) + interval, length: start.length }];
}

function bass(moment: Moment): Note[] {
  const { song, section } = moment;
  const [pattern, volume] = section.moving ? [GROOVES[song.groove].bass, 1] : [WHOLE_BAR, 0.6];
  const instrument = song.instruments.bass;
  return overChord(moment, pattern, LOWEST_BASS).map((note) => ({ part: 'bass', instrument, volume, ...note }));
}

/** Each chord is folded into one octave, so that its voices move little. A pad holds it under any rhythm. */
function chords({ song, section, step, root }: Moment): Note[] {
  const pitches = [0, 2, 4].map((above) => within(song.tonic - 2, pitchOf(song, root + above)));
  const chord = (instrument: InstrumentName, volume: number, length: number): Note[] =>
    pitches.map((pitch) => ({ part: 'chords', instrument, pitch, volume, length }));
  const struck = section.moving ? startAt(GROOVES[song.groove].chords, step) : undefined;
  return [
    ...(step === 0 ? chord('pad', section.moving ? 0.55 : 1, STEPS_PER_BAR) : []),
    ...(struck ? chord(song.instruments.chords, 0.7, struck.length) : []),
  ];
}

function arpeggio(moment: Moment): Note[] {
  const { song, section } = moment;
  const instrument = song.instruments.arpeggio;
  const notes = section.arpeggio ? overChord(moment, GROOVES[song.groove].arpeggio, song.tonic) : [];
  return notes.map((note) => ({ part: 'arpeggio', instrument, volume: 1, ...note }));
}

function leadNotes({ song, section }: Moment, symbol: string, length: number): Note[] {
  const pitch = pitchOf(song, degreeOf(symbol)) + 12;
  const note: Note = { part: 'lead', instrument: song.instruments.lead, pitch, volume: 1, length };
  return section.lead === 'octaves' ? [note, { ...note, pitch: pitch - 12, volume: 0.6 }] : [note];
}

function lead(moment: Moment): Note[] {
  const { song, section, bar, step } = moment;
  if (section.lead === 'none' || step % 2 === 1) return [];
  const start = startAt(song[section.theme].melody, (bar * STEPS_PER_BAR + step) / 2);
  return start ? leadNotes(moment, start.symbol, start.length * 2) : [];
}

function layers(moment: Moment, { danger, streak }: Mood): Note[] {
  const { song, step } = moment;
  const pulse = danger ? overChord(moment, DANGER.pulse, LOWEST_BASS + 12) : [];
  const bells = streak ? overChord(moment, STREAK, song.tonic + 7) : [];
  return [
    ...(danger ? strike('tom', DANGER.tom, step, 1) : []),
    ...pulse.map((note): Note => ({ part: 'bass', instrument: 'pluck', volume: 0.7, ...note })),
    ...bells.map((note): Note => ({ part: 'arpeggio', instrument: 'bell', volume: 0.6, ...note })),
  ];
}

/** Steps before the start count the tempo in. */
export function notesAt(song: Song, step: number, mood: Mood): Note[] {
  if (step < 0) return step % STEPS_PER_BEAT === 0 ? [{ part: 'drums', drum: 'stick', volume: 1, length: 1 }] : [];
  const moment = momentOf(song, step);
  return [drums, bass, chords, arpeggio, lead].flatMap((part) => part(moment)).concat(layers(moment, mood));
}

/** The melody's note at the nearest eighth, or its last one before that, for a player to sound. */
export function melodyAt(song: Song, step: number): Note[] {
  const moment = momentOf(song, Math.max(0, Math.round(step / 2) * 2));
  const melody = song[moment.section.theme].melody.replaceAll(' ', '');
  let index = (moment.bar * STEPS_PER_BAR + moment.step) / 2;
  while (index > 0 && !startAt(melody, index)) index--;
  return leadNotes(moment, melody[index % melody.length], STEPS_PER_BEAT - 1);
}
