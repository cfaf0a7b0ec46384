// Pitched voices: oscillators through a closing filter and an envelope.

interface Instrument {
  /** Each oscillator's wave, and its cents from the note. */
  waves: readonly (readonly [wave: OscillatorType, cents: number])[];
  gain: number;
  /** Seconds. A note rises for `attack`, and then sinks to the share `sustain` at the pace of `decay`. */
  attack: number;
  decay: number;
  sustain: number;
  release: number;
  /** The filter's cut-off in Hz, at the start and once it has closed. */
  bright: number;
  dull: number;
}

// biome-ignore format: it is a table
const INSTRUMENTS = {
  pad:    { waves: [['sawtooth', -8], ['sawtooth', 8]],      gain: 0.45, attack: 0.18,  decay: 1,    sustain: 0.8,  release: 0.5,  bright: 1500, dull: 900 },
  saws:   { waves: [['sawtooth', -11], ['sawtooth', 11]],    gain: 0.6,  attack: 0.006, decay: 0.2,  sustain: 0.6,  release: 0.12, bright: 5200, dull: 2400 },
  square: { waves: [['square', 0]],                          gain: 0.55, attack: 0.005, decay: 0.2,  sustain: 0.6,  release: 0.1,  bright: 4200, dull: 2000 },
  pluck:  { waves: [['sawtooth', 0]],                        gain: 1.2,  attack: 0.003, decay: 0.11, sustain: 0.15, release: 0.12, bright: 4800, dull: 700 },
  keys:   { waves: [['triangle', 0], ['sine', 1204]],        gain: 0.7,  attack: 0.005, decay: 0.35, sustain: 0.25, release: 0.25, bright: 5000, dull: 1400 },
  bell:   { waves: [['sine', 0], ['triangle', 1902]],        gain: 0.8,  attack: 0.003, decay: 0.3,  sustain: 0.1,  release: 0.6,  bright: 6000, dull: 900 },
  flute:  { waves: [['triangle', -4], ['sine', 4]],          gain: 0.5,  attack: 0.04,  decay: 0.5,  sustain: 0.7,  release: 0.25, bright: 3000, dull: 2200 },
  growl:  { waves: [['sawtooth', 0], ['square', 7]],         gain: 0.5,  attack: 0.004, decay: 0.09, sustain: 0.7,  release: 0.05, bright: 1500, dull: 420 },
  round:  { waves: [['triangle', 0], ['triangle', 1200]],    gain: 0.7,  attack: 0.008, decay: 0.3,  sustain: 0.6,  release: 0.1,  bright: 1100, dull: 500 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

/** When and how a voice sounds. Times are in seconds, on the audio clock. */
export interface Stroke {
  output: AudioNode;
  at: number;
  seconds: number;
  volume: number;
}

/** Working a filter out afresh for each sample would cost more than all the rest of a voice. */
export function sweptFilter(context: BaseAudioContext, options: BiquadFilterOptions): BiquadFilterNode {
  const filter = new BiquadFilterNode(context, options);
  for (const parameter of [filter.frequency, filter.detune, filter.Q, filter.gain]) parameter.automationRate = 'k-rate';
  return filter;
}

export function playTone(name: InstrumentName, pitch: number, { output, at, seconds, volume }: Stroke): void {
  const { waves, gain, attack, decay, sustain, release, bright, dull } = INSTRUMENTS[name];
  const { context } = output;
  const [peak, end] = [gain * volume, at + Math.max(seconds, attack)];
  const filter = sweptFilter(context, { type: 'lowpass', frequency: bright });
  filter.frequency.setTargetAtTime(dull, at, decay);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(peak, at + attack);
  envelope.gain.setTargetAtTime(peak * sustain, at + attack, decay);
  envelope.gain.setTargetAtTime(0, end, release / 5);
  filter.connect(envelope).connect(output);
  for (const [type, detune] of waves) {
    const oscillator = new OscillatorNode(context, { type, detune, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    oscillator.connect(filter);
    oscillator.onended = (): void => envelope.disconnect();
    oscillator.start(at);
    oscillator.stop(end + release);
  }
}
