// Unpitched voices: a falling tone, filtered noise, or both.
import { Random } from '../../core/random.ts';
import { type Stroke, sweptFilter } from './instruments.ts';

interface Drum {
  /** Frequencies are in Hz. */
  tone?: { from: number; to: number; gain: number; seconds: number };
  noise?: { filter: BiquadFilterType; frequency: number; gain: number; seconds: number };
}

const DRUMS = {
  kick: { tone: { from: 170, to: 48, gain: 1, seconds: 0.3 } },
  tom: { tone: { from: 150, to: 85, gain: 0.6, seconds: 0.3 } },
  stick: { tone: { from: 1500, to: 1100, gain: 0.7, seconds: 0.08 } },
  snare: {
    tone: { from: 260, to: 180, gain: 0.35, seconds: 0.12 },
    noise: { filter: 'bandpass', frequency: 2200, gain: 0.9, seconds: 0.22 },
  },
  hat: { noise: { filter: 'highpass', frequency: 7500, gain: 0.26, seconds: 0.07 } },
  cymbal: { noise: { filter: 'highpass', frequency: 5000, gain: 0.22, seconds: 1.9 } },
} satisfies Record<string, Drum>;

export type DrumName = keyof typeof DRUMS | 'riser';

const SILENT = 0.001;
const NOISE_SECONDS = 2;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    const random = Random.fromSeed('noise');
    buffer = new AudioBuffer({ length: context.sampleRate * NOISE_SECONDS, sampleRate: context.sampleRate });
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => random.fraction() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** Sounds a source, or the filter after it, while its gain goes from one level to another. */
function sound(source: AudioScheduledSourceNode, last: AudioNode, stroke: Stroke, from: number, to: number): void {
  const { output, at, seconds } = stroke;
  const envelope = new GainNode(output.context, { gain: from });
  envelope.gain.setValueAtTime(from, at);
  envelope.gain.exponentialRampToValueAtTime(to, at + seconds);
  last.connect(envelope).connect(output);
  source.onended = (): void => envelope.disconnect();
  source.start(at);
  source.stop(at + seconds);
}

function playRiser(stroke: Stroke): void {
  const { output, at, seconds, volume } = stroke;
  const source = noiseOf(output.context);
  const filter = sweptFilter(output.context, { type: 'bandpass', Q: 2 });
  filter.frequency.setValueAtTime(400, at);
  filter.frequency.exponentialRampToValueAtTime(7000, at + seconds);
  sound(source, source.connect(filter), stroke, 0.02, 0.2 * volume);
}

export function playDrum(name: DrumName, stroke: Stroke): void {
  if (name === 'riser') {
    playRiser(stroke);
    return;
  }
  const { tone, noise }: Drum = DRUMS[name];
  const { output, at, volume } = stroke;
  if (tone) {
    const source = new OscillatorNode(output.context, { frequency: tone.from });
    source.frequency.setTargetAtTime(tone.to, at, 0.025);
    sound(source, source, { ...stroke, seconds: tone.seconds }, tone.gain * volume, SILENT);
  }
  if (noise) {
    const source = noiseOf(output.context);
    const filter = new BiquadFilterNode(output.context, { type: noise.filter, frequency: noise.frequency });
    sound(source, source.connect(filter), { ...stroke, seconds: noise.seconds }, noise.gain * volume, SILENT);
  }
}
