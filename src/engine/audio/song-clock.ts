// Keeps a song in step with a picture. All times are in seconds.

/** The audio clock moves in leaps, and is right just after each. So its highest reading is kept, and let sink slowly. */
const SINK_PER_SECOND = 0.002;
/** A reading that is lower by this much means that the audio was suspended, or has moved to another device. */
const LARGEST_LEAP = 0.1;
/** The picture must keep time this closely, and for this long, before the song joins it. */
const STEADY = { within: 0.012, for: 0.1 };
/** A picture that slips by less is followed gently. */
const LARGEST_SLIP = 0.03;
const FOLLOWING_SECONDS = 0.15;

export class SongClock {
  /** The audio clock's time of what is being heard, less the page's time. */
  private offset = Number.NEGATIVE_INFINITY;
  /** The page's time at which the song began, going by the picture. */
  private origin = Number.NaN;
  private steadySince = 0;
  private isPlaying = false;
  private lastFrame = 0;
  private lastReading = 0;

  read(audio: Pick<AudioContext, 'currentTime'> & { outputLatency?: number }, now: number): void {
    const reading = audio.currentTime - (audio.outputLatency ?? 0) - now;
    const sunk = this.offset - (now - this.lastReading) * SINK_PER_SECOND;
    this.offset = reading < sunk - LARGEST_LEAP ? reading : Math.max(reading, sunk);
    this.lastReading = now;
  }

  /**
   * Told which moment of the song a frame shows, it gives the audio clock's time of the song's start.
   * That is undefined unless the picture runs at its true speed: in a pause, in slow motion, or just after a stall.
   */
  follow(frame: number, shown: number): number | undefined {
    const slip = frame - shown - this.origin;
    if (!(Math.abs(slip) <= (this.isPlaying ? LARGEST_SLIP : STEADY.within))) {
      this.origin = frame - shown;
      this.steadySince = frame;
    } else if (this.isPlaying) {
      this.origin += slip * Math.min(1, (frame - this.lastFrame) / FOLLOWING_SECONDS);
    }
    this.lastFrame = frame;
    this.isPlaying = frame - this.steadySince >= STEADY.for;
    return this.isPlaying ? this.origin + this.offset : undefined;
  }
}
