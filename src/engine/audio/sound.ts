import { effectsVolume } from '../settings.ts';
import { type Engine, engine } from './engine.ts';

const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'] as const;

/** A synthesised effect, in ZzFX's terms. Keep each as a constant: its samples are built once. Times are seconds. */
export interface Sound {
  frequency: number;
  wave?: (typeof WAVES)[number];
  volume?: number;
  attack?: number;
  sustain?: number;
  release?: number;
  /** How fast the pitch glides; 1 is about 500 Hz a second. */
  slide?: number;
  /** A step in pitch, in Hz, and when it comes. With `repeat` it makes an arpeggio. */
  jump?: number;
  jumpTime?: number;
  repeat?: number;
  noise?: number;
  modulation?: number;
  echo?: number;
  /** A cut-off in Hz: negative for a low-pass, positive for a high-pass. */
  filter?: number;
}

export interface SoundOptions {
  semitones?: number;
  volume?: number;
  /** Milliseconds. */
  delay?: number;
}

/** The same sound started twice within this many seconds only gets louder and harsher. */
const SHORTEST_GAP = 0.025;

const prepared = new WeakMap<Sound, { buffer: AudioBuffer; startedAt: number }>();

function build({ context, synth }: Engine, sound: Sound): AudioBuffer {
  const { volume = 1, frequency, attack, sustain, release, wave = 'sine', slide, jump, jumpTime, repeat } = sound;
  const tone = [volume, 0, frequency, attack, sustain, release, WAVES.indexOf(wave), 1, slide, 0, jump, jumpTime];
  const texture = [repeat, sound.noise, sound.modulation, 0, sound.echo, 1, 0, 0, sound.filter];
  const samples = synth.buildSamples(...tone, ...texture);
  const buffer = context.createBuffer(1, samples.length, synth.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function start(audio: Engine, sound: Sound, { semitones = 0, volume = 1, delay = 0 }: SoundOptions): void {
  const { context, effects } = audio;
  const when = context.currentTime + delay / 1000;
  const last = prepared.get(sound);
  if (last && Math.abs(when - last.startedAt) < SHORTEST_GAP) return;
  const buffer = last?.buffer ?? build(audio, sound);
  prepared.set(sound, { buffer, startedAt: when });
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (semitones / 12) });
  source.connect(new GainNode(context, { gain: volume * 0.3 })).connect(effects);
  source.start(when);
}

export function playSound(sound: Sound, options: SoundOptions = {}): void {
  const audio = engine.peek();
  if (audio?.context.state !== 'running' || effectsVolume.value === 0) return;
  try {
    start(audio, sound, options);
  } catch {
    // Making a buffer fails when memory is short. That must not break off the move that made the sound.
  }
}

export const WIN_SOUND: Sound = {
  frequency: 392,
  wave: 'triangle',
  sustain: 0.36,
  release: 0.6,
  jump: 131,
  jumpTime: 0.09,
  repeat: 0.28,
  echo: 0.12,
};
export const LOSS_SOUND: Sound = {
  frequency: 220,
  wave: 'triangle',
  sustain: 0.2,
  release: 0.6,
  slide: -0.4,
  echo: 0.1,
};
export const REFUSAL_SOUND: Sound = { frequency: 130, wave: 'triangle', volume: 0.6, sustain: 0.03, release: 0.08 };

export const COUNT_SOUND: Sound = { frequency: 523, wave: 'triangle', volume: 0.7, sustain: 0.07, release: 0.14 };
