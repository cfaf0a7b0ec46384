import { describe, expect, test } from 'vitest';
import { melodyAt, notesAt } from '../../src/engine/audio/score.ts';
import { barsIn } from '../../src/engine/audio/sections.ts';
import { SCALES, secondsPerStep } from '../../src/engine/audio/song.ts';
import { GAME_SONGS, SONGS } from './songs.ts';

const CALM = { danger: false, streak: false };
const barOf = (song, bar, mood = CALM) => Array.from({ length: 16 }, (_, step) => notesAt(song, bar * 16 + step, mood));
const barsOf = (song, mood) => Array.from({ length: barsIn(song.form) }, (_, bar) => barOf(song, bar, mood));

describe.each(Object.entries(SONGS))('%s', (_, song) => {
  test('every note is in its key, in every layer', () => {
    const notes = [barsOf(song, { danger: true, streak: true }), melodyAt(song, 37)].flat(3);
    const inOctave = new Set(notes.flatMap(({ pitch }) => (pitch ? (pitch - song.tonic + 120) % 12 : [])));
    expect(SCALES[song.scale]).toEqual(expect.arrayContaining([...inOctave]));
  });

  test('each bar of the melody is eight eighths, and begins on a note of its chord', () => {
    for (const { chords, melody } of [song.verse, song.chorus]) {
      melody.split(' ').forEach((bar, index) => {
        expect(bar).toHaveLength(8);
        const aboveRoot = Number.parseInt(bar[0], 16) - Number(chords[index % chords.length]);
        if (bar[0] !== '.') expect([0, 2, 4]).toContain((aboveRoot + 7) % 7);
      });
    }
  });
});

test.each(Object.entries(GAME_SONGS))('%s has all five parts, and runs two minutes before it repeats', (_, song) => {
  const bars = barsOf(song);
  expect(new Set(bars.flat(2).map(({ part }) => part)).size).toBe(5);
  const texts = bars.map((bar) => JSON.stringify(bar));
  const period = texts.findIndex(
    (_, by) => by > 0 && texts.every((text, at) => text === texts[(at + by) % texts.length]),
  );
  expect((period < 0 ? texts.length : period) * 16 * secondsPerStep(song)).toBeGreaterThan(120);
});

test('no two songs share a melody', () => {
  const melodies = Object.values(SONGS).flatMap(({ verse, chorus }) => [verse.melody, chorus.melody]);
  expect(new Set(melodies).size).toBe(melodies.length);
});

test.each(['danger', 'streak'])('%s adds a layer, and takes nothing away', (layer) => {
  const [calm, moved] = [CALM, { ...CALM, [layer]: true }].map((mood) => barOf(SONGS.blocks, 5, mood).flat());
  expect(moved).toEqual(expect.arrayContaining(calm));
  expect(moved.length).toBeGreaterThan(calm.length + 6);
});

test('a press sounds the note that the melody has there, also when it is a little off or the note is held', () => {
  const song = SONGS['first-light'];
  const written = notesAt(song, 68, CALM).find(({ part }) => part === 'lead').pitch;
  for (const step of [67.3, 68, 68.8, 70]) expect(melodyAt(song, step)[0].pitch).toBe(written);
  expect(melodyAt(song, 72)[0].pitch).not.toBe(written);
});
