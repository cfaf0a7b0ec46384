import { effect } from '@preact/signals';
import { Random } from '../../core/random.ts';
import { musicVolume } from '../settings.ts';
import { type Engine, engine } from './engine.ts';

/** What a game's music loop is generated from. */
export interface Tune {
  /** Seeds the melody. */
  name: string;
  beatsPerMinute: number;
  /** The key, as a MIDI note number: 57 is the A below middle C. */
  root: number;
  /** One chord a bar, in semitones above the root. */
  chords: readonly (readonly number[])[];
  lead: OscillatorType;
  /** The share of eighth notes that the melody plays. */
  busyness: number;
}

export interface Note {
  pitch: number;
  wave: OscillatorType;
  volume: number;
  /** In steps. */
  attack: number;
  length: number;
}

const STEPS_PER_BAR = 8;
const LOOKAHEAD_SECONDS = 0.4;

/** The notes that start at each step. The chords pass twice, under a phrase and then its variation. */
export function compose(tune: Tune): Note[][] {
  const random = Random.fromSeed(tune.name);
  const phrase = (): (number | null)[] =>
    Array.from({ length: STEPS_PER_BAR }, (_, step) =>
      step === 0 || random.fraction() < tune.busyness ? random.below(5) : null,
    );
  const [theme, answer, ending] = [phrase(), phrase(), phrase()];
  return [...tune.chords, ...tune.chords].flatMap((chord, bar, bars) => {
    const melody = bar === bars.length - 1 ? ending : [theme, answer][bar % 2];
    const pitchOf = (degree: number): number =>
      tune.root + chord[degree % chord.length] + 12 * Math.floor(degree / chord.length);
    return melody.map((degree, step) => {
      const notes: Note[] = [];
      if (step === 0) {
        for (const at of chord.keys())
          notes.push({ pitch: pitchOf(at), wave: 'sine', volume: 0.07, attack: 2, length: 11 });
      }
      if (step % 3 === 0)
        notes.push({ pitch: pitchOf(0) - 12, wave: 'triangle', volume: 0.18, attack: 0.05, length: 3 });
      if (degree !== null)
        notes.push({ pitch: pitchOf(degree) + 12, wave: tune.lead, volume: 0.08, attack: 0.04, length: 2.5 });
      return notes;
    });
  });
}

function sound(context: AudioContext, output: AudioNode, note: Note, at: number, stepSeconds: number): void {
  const oscillator = new OscillatorNode(context, { type: note.wave, frequency: 440 * 2 ** ((note.pitch - 69) / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  const end = at + note.length * stepSeconds;
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(note.volume, at + note.attack * stepSeconds);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(output);
  oscillator.start(at);
  oscillator.stop(end);
}

function loop({ context, music }: Engine, tune: Tune): () => void {
  const steps = compose(tune);
  const stepSeconds = 30 / tune.beatsPerMinute;
  const mellow = new BiquadFilterNode(context, { type: 'lowpass', frequency: 1800 });
  const fader = mellow.connect(new GainNode(context)) as GainNode;
  fader.connect(music);
  let step = 0;
  let due = 0;
  const timer = setInterval(() => {
    if (musicVolume.value === 0) return;
    due = Math.max(due, context.currentTime + 0.05);
    for (; due < context.currentTime + LOOKAHEAD_SECONDS; due += stepSeconds) {
      for (const note of steps[step++ % steps.length]) sound(context, mellow, note, due, stepSeconds);
    }
  }, 100);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.08);
    setTimeout(() => fader.disconnect(), 600);
  };
}

/** Plays a tune, from whenever sound is allowed, until the returned function is called. */
export function playMusic(tune: Tune): () => void {
  return effect(() => (engine.value ? loop(engine.value, tune) : undefined));
}
