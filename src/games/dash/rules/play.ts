import { counted, grouped } from '../../../core/words.ts';
import { canAfford, carriedTo, energyAfter, isDeadly, type Level, REST, RESTED, SPIKE } from './track.ts';

export interface Verdict {
  success: boolean;
  reason: string;
  /** The first move that breaks a rule or crashes, counted from 1; null if none does. */
  failingMove: number | null;
}

export const STARTS_ON_SPIKE = 'The level starts on a spike.';

/** Finishes "The hop …" for one that lands on `landed` and is lost. */
export function crashWords(tiles: string, landed: number): string {
  const stop = carriedTo(tiles, landed);
  const last = tiles.length - 1;
  if (stop === landed) return stop > last ? `goes past the last tile, ${last}` : `lands on the spike at tile ${stop}`;
  const where = stop > last ? `past the last tile, ${last}` : `onto the spike at tile ${stop}`;
  return `lands on the teleport at tile ${landed} and is carried ${where}`;
}

/** Finishes "The move …" for one that the energy does not allow. */
export function refusalWords(energy: number, move: number): string {
  if (move === REST) return `rests with ${grouped(energy)} energy, but resting is allowed only below ${RESTED}`;
  return `costs ${move} energy, but ${energy === 0 ? 'none' : `only ${energy}`} is left`;
}

export function shortfallWords(energy: number, target: number): string {
  return `with ${grouped(energy)} energy, short of the target of ${grouped(target)}`;
}

/** Follows a play of valid moves, and says whether it succeeds or where it first goes wrong. */
export function judgePlay({ tiles, energy: opening, target }: Level, play: string): Verdict {
  const failure = (reason: string): Verdict => ({ success: false, reason, failingMove: null });
  const failureAt = (index: number, words: string): Verdict => ({
    success: false,
    reason: `Move ${index + 1} (${play[index]}) ${words}.`,
    failingMove: index + 1,
  });
  if (tiles[0] === SPIKE) return failure(STARTS_ON_SPIKE);

  const last = tiles.length - 1;
  let tile = 0;
  let energy = opening;
  for (let index = 0; index < play.length; index++) {
    const move = Number(play[index]);
    if (energy !== null) {
      if (tile === last) return failureAt(index, 'comes after the last tile was reached');
      if (!canAfford(energy, move)) return failureAt(index, refusalWords(energy, move));
      energy = energyAfter(energy, move);
    }
    if (move === REST) continue;
    const stop = carriedTo(tiles, tile + move);
    if (isDeadly(tiles, stop)) return failureAt(index, crashWords(tiles, tile + move));
    tile = stop;
  }

  if (tile < last) {
    const when = play === '' ? 'The play is empty, and stays' : `After move ${play.length}, the play stops`;
    return failure(`${when} on tile ${tile}, short of the last tile, ${last}.`);
  }
  if (energy !== null && energy < target) {
    const words = `reaches the last tile ${shortfallWords(energy, target)}`;
    return play === '' ? failure(`The play ${words}.`) : failureAt(play.length - 1, words);
  }
  const left = energy === null ? '' : ` with ${grouped(energy)} energy left`;
  return {
    success: true,
    reason: `Reaches the last tile in ${counted(play.length, 'move')}${left}.`,
    failingMove: null,
  };
}
