// Runs in a browser: renders a song offline through the real mixer and limiter, and measures it.
import { createLimiter } from '../../src/engine/audio/limiter.ts';
import { barsIn } from '../../src/engine/audio/sections.ts';
import { Sequencer } from '../../src/engine/audio/sequencer.ts';
import { secondsPerStep } from '../../src/engine/audio/song.ts';

const RATE = 22_050;
const CHUNK = 0.25;
const ORIGIN = 0.05;
/** Every kind of section has been heard by then. */
const MOST_BARS = 60;
const HOP = 0.004;

function rootMeanSquares(samples, seconds) {
  const size = Math.round(seconds * RATE);
  return Array.from({ length: Math.floor(samples.length / size) }, (_, window) => {
    let sum = 0;
    for (let at = window * size; at < (window + 1) * size; at++) sum += samples[at] ** 2;
    return Math.sqrt(sum / size);
  });
}

const decibels = (level) => 20 * Math.log10(level);

/** Of all sudden rises in the treble, the share that comes within 25 ms after a step. */
function shareOnSteps(samples, step) {
  const levels = rootMeanSquares(
    samples.map((sample, at) => sample - (samples[at - 1] ?? 0)),
    HOP,
  );
  let [onSteps, all] = [0, 0];
  for (let hop = 4; hop < levels.length; hop++) {
    const rise = Math.max(0, levels[hop] - 1.5 * Math.max(...levels.slice(hop - 4, hop)));
    const end = ((hop + 1) * Math.round(HOP * RATE)) / RATE;
    all += rise;
    if ((end - ORIGIN) % step < 0.025) onSteps += rise;
  }
  return onSteps / all;
}

/** The last bars have the layers of danger and of a streak. `gain` stands for the volume setting. */
export async function render(song, gain) {
  const step = secondsPerStep(song);
  const seconds = Math.min(MOST_BARS, barsIn(song.form)) * 16 * step;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const analyser = new AnalyserNode(context, { fftSize: 2048, smoothingTimeConstant: 0, minDecibels: -95 });
  const bus = new GainNode(context, { gain });
  bus.connect(createLimiter(context)).connect(analyser);
  const sequencer = new Sequencer(bus, song);
  const spectra = [];
  const schedule = (now) => {
    const isTense = now > 0.87 * seconds;
    sequencer.schedule(ORIGIN, now + 2 * CHUNK, { danger: isTense, streak: isTense });
  };
  schedule(0);
  for (let now = CHUNK; now < seconds; now += CHUNK) {
    context.suspend(now).then(() => {
      schedule(now);
      spectra.push(new Uint8Array(analyser.frequencyBinCount));
      analyser.getByteFrequencyData(spectra.at(-1));
      context.resume();
    });
  }
  const rendered = await context.startRendering();
  const [left, right] = [rendered.getChannelData(0), rendered.getChannelData(1)];
  const levels = rootMeanSquares(left, CHUNK).slice(1);
  const bars = rootMeanSquares(left, 16 * step).map(decibels);
  const figures = {
    peak: left.reduce((peak, sample, at) => Math.max(peak, Math.abs(sample), Math.abs(right[at])), 0),
    loudness: decibels(rootMeanSquares(left, seconds - 0.1)[0]),
    quietest: decibels(Math.min(...levels)),
    range: Math.max(...bars) - Math.min(...bars),
    onSteps: shareOnSteps(left, step),
  };
  return { figures, spectra };
}

/** Time runs across, and pitch rises from 40 Hz to 11 kHz. */
export function spectrogram(spectra, height = 200) {
  const canvas = Object.assign(document.createElement('canvas'), { width: spectra.length, height });
  const brush = canvas.getContext('2d');
  spectra.forEach((spectrum, x) => {
    for (let y = 0; y < height; y++) {
      const level = spectrum[Math.floor(spectrum.length / 275 ** (y / height)) - 1] / 255;
      brush.fillStyle = `hsl(${280 - 240 * level} 90% ${65 * level * level}%)`;
      brush.fillRect(x, y, 1, 1);
    }
  });
  return canvas;
}
