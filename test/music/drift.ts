import { Random } from '../../src/core/random.ts';
import { SongClock } from '../../src/engine/audio/song-clock.ts';
import { Clock, TICK_MS } from '../../src/engine/clock.ts';

/** A sound card that runs 0.02% fast, hands out its time in blocks of 21 ms, and is heard 80 ms later. */
const AUDIO = { rate: 1.0002, start: 3.7, block: 1024 / 48_000, outputLatency: 0.08 };

/**
 * Plays for three minutes on a simulated display. With `stalls`, about one frame in two seconds takes up to 600 ms.
 * Returns, for each frame with music, the ticks between the picture and what is scheduled to be heard with it.
 */
export function simulateDrift(hertz, stalls) {
  const [random, game, song] = [Random.fromSeed(`drift ${hertz}`), new Clock(), new SongClock()];
  const drifts = [];
  let [now, ticks, frames] = [1, 0, 0];
  while (now < 181) {
    const stall = stalls && now < 179 && random.below(2 * hertz) === 0 ? random.below(0.6 * hertz) : 0;
    const elapsed = (1 + stall) / hertz;
    now += elapsed;
    ticks += game.take(elapsed * 1000);
    const shown = ((ticks + game.blend) * TICK_MS) / 1000;
    const drawnAt = now + random.fraction() * 0.004;
    const currentTime = Math.floor((AUDIO.start + drawnAt * AUDIO.rate) / AUDIO.block) * AUDIO.block;
    song.read({ currentTime, outputLatency: AUDIO.outputLatency }, drawnAt);
    const origin = song.follow(now, shown);
    const heardAt = (origin + shown + AUDIO.outputLatency - AUDIO.start) / AUDIO.rate;
    if (origin !== undefined) drifts.push((Math.abs(heardAt - now) * 1000) / TICK_MS);
    frames++;
  }
  return { drifts, heard: drifts.length / frames };
}
