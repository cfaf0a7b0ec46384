// A beat is four tiles and exactly one jump, at every tempo. Lengths are in units, and speeds in units a tick.

export const TILE = 1680;
export const TILES_PER_BEAT = 4;
export const TILES_PER_BAR = 16;
export const TILES_PER_PHRASE = 32;

export const TEMPOS = [128.6, 150, 180] as const;
export type Bpm = (typeof TEMPOS)[number];

export interface Tempo {
  ticksPerTile: number;
  ticksPerBeat: number;
  ticksPerBar: number;
  ticksPerPhrase: number;
  run: number;
  gravity: number;
  jump: number;
  fastestFall: number;
  launch: number;
  /** The ship's acceleration, up or down, and its top speed. */
  thrust: number;
  fastestFlight: number;
}

function tempo(ticksPerBeat: number, gravity: number): Tempo {
  const ticksPerTile = ticksPerBeat / TILES_PER_BEAT;
  const jump = (gravity * ticksPerBeat) / 2;
  return {
    ticksPerTile,
    ticksPerBeat,
    ticksPerBar: ticksPerTile * TILES_PER_BAR,
    ticksPerPhrase: ticksPerTile * TILES_PER_PHRASE,
    run: TILE / ticksPerTile,
    gravity,
    jump,
    fastestFall: Math.floor((jump * 14) / 10),
    launch: (jump * 3) / 2,
    thrust: Math.round((gravity * 45) / 100),
    fastestFlight: Math.floor((jump * 7) / 10),
  };
}

export const TEMPO_OF: Record<Bpm, Tempo> = { 128.6: tempo(28, 38), 150: tempo(24, 52), 180: tempo(20, 74) };
