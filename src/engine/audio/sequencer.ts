import { playDrum } from './drums.ts';
import { playTone } from './instruments.ts';
import { type Note, notesAt, type Part } from './score.ts';
import { type Mood, type Song, secondsPerStep } from './song.ts';

/** Each part's level, its place from left to right, and how much of it goes to the echo. */
const MIX: Record<Part, { gain: number; pan: number; echo: number }> = {
  drums: { gain: 0.55, pan: 0, echo: 0 },
  bass: { gain: 0.24, pan: 0, echo: 0 },
  chords: { gain: 0.085, pan: -0.25, echo: 0.12 },
  arpeggio: { gain: 0.085, pan: 0.4, echo: 0.4 },
  lead: { gain: 0.17, pan: 0, echo: 0.35 },
};
const ECHO_STEPS = 3;
const FADE_SECONDS = 0.04;

/** Chooses the notes that are played, where some are left to a player. */
export type NoteFilter = (note: Note, step: number) => boolean;

function createEcho(output: AudioNode, delayTime: number): AudioNode {
  const { context } = output;
  const delay = new DelayNode(context, { delayTime });
  const softened = delay.connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 2600 }));
  softened.connect(new GainNode(context, { gain: 0.4 })).connect(delay);
  softened.connect(new StereoPannerNode(context, { pan: -0.5 })).connect(output);
  return delay;
}

/** Plays one song through a mixer of its own. Times are in seconds, on the audio clock. */
export class Sequencer {
  private readonly fader: GainNode;
  private readonly channels: Record<Part, AudioNode>;
  private nextStep = Number.NEGATIVE_INFINITY;

  constructor(
    output: AudioNode,
    private readonly song: Song,
    private readonly plays: NoteFilter = () => true,
  ) {
    const { context } = output;
    const fader = new GainNode(context, { gain: song.volume });
    const echo = createEcho(fader, ECHO_STEPS * secondsPerStep(song));
    const channel = (part: Part): AudioNode => {
      const input = new GainNode(context, { gain: MIX[part].gain });
      input.connect(new StereoPannerNode(context, { pan: MIX[part].pan })).connect(fader);
      input.connect(new GainNode(context, { gain: MIX[part].echo })).connect(echo);
      return input;
    };
    this.channels = {
      drums: channel('drums'),
      bass: channel('bass'),
      chords: channel('chords'),
      arpeggio: channel('arpeggio'),
      lead: channel('lead'),
    };
    this.fader = fader;
    fader.connect(output);
  }

  /** Schedules the steps that are due before `until`, if the song began at `origin`. Those that are past are left out. */
  schedule(origin: number, until: number, mood: Mood): void {
    const seconds = secondsPerStep(this.song);
    this.nextStep = Math.max(this.nextStep, Math.ceil((this.fader.context.currentTime - origin) / seconds));
    for (; origin + this.nextStep * seconds < until; this.nextStep++) {
      const notes = notesAt(this.song, this.nextStep, mood).filter((note) => this.plays(note, this.nextStep));
      this.play(notes, origin + this.nextStep * seconds);
    }
  }

  play(notes: readonly Note[], at: number): void {
    for (const note of notes) {
      const seconds = note.length * secondsPerStep(this.song);
      const stroke = { output: this.channels[note.part], at, seconds, volume: note.volume };
      if (note.part === 'drums') playDrum(note.drum, stroke);
      else playTone(note.instrument, note.pitch, stroke);
    }
  }

  stop(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.fader.disconnect(), FADE_SECONDS * 10_000);
  }
}
