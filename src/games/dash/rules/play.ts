import { type Message, msg } from '../../../core/message.ts';
import { canAfford, carriedTo, energyAfter, isDeadly, type Level, REST, RESTED, SPIKE } from './track.ts';

export interface Verdict {
  success: boolean;
  message: Message;
  /** The first move that breaks a rule or crashes, counted from 1; null if none does. */
  failingMove: number | null;
}

export const STARTS_ON_SPIKE = msg('The level starts on a spike.');

/** How a hop is lost, and the tiles that tell it. */
export interface Crash {
  kind: 'overshoot' | 'spike' | 'carried-past' | 'carried-to-spike';
  landed: number;
  stop: number;
  last: number;
}

/** For a hop that lands on `landed` and is lost. */
export function crashOn(tiles: string, landed: number): Crash {
  const stop = carriedTo(tiles, landed);
  const last = tiles.length - 1;
  if (stop === landed) return { kind: stop > last ? 'overshoot' : 'spike', landed, stop, last };
  return { kind: stop > last ? 'carried-past' : 'carried-to-spike', landed, stop, last };
}

function crashMessage(number: number, move: number, crash: Crash): Message {
  const values = { number, move, ...crash };
  switch (crash.kind) {
    case 'overshoot':
      return msg('Move {number} ({move}) goes past the last tile, {last}.', values);
    case 'spike':
      return msg('Move {number} ({move}) lands on the spike at tile {stop}.', values);
    case 'carried-past':
      return msg(
        'Move {number} ({move}) lands on the teleport at tile {landed} and is carried past the last tile, {last}.',
        values,
      );
    case 'carried-to-spike':
      return msg(
        'Move {number} ({move}) lands on the teleport at tile {landed} and is carried onto the spike at tile {stop}.',
        values,
      );
  }
}

function refusalMessage(number: number, move: number, energy: number): Message {
  const values = { number, move, energy, rested: RESTED };
  return move === REST
    ? msg(
        'Move {number} ({move}) rests with {energy, number} energy, but resting is allowed only below {rested}.',
        values,
      )
    : msg(
        'Move {number} ({move}) costs {move} energy, but {energy, plural, =0 {none is} other {only # is}} left.',
        values,
      );
}

function failure(message: Message, failingMove: number | null = null): Verdict {
  return { success: false, message, failingMove };
}

/** For a play that has made all its moves without a crash, and stands on `tile` with `energy`. */
function judgeEnd({ tiles, target }: Level, play: string, tile: number, energy: number | null): Verdict {
  const [last, moves] = [tiles.length - 1, play.length];
  if (tile < last) {
    return failure(
      moves === 0
        ? msg('The play is empty, and stays on tile {tile}, short of the last tile, {last}.', { tile, last })
        : msg('After move {moves}, the play stops on tile {tile}, short of the last tile, {last}.', {
            moves,
            tile,
            last,
          }),
    );
  }
  if (energy !== null && energy < target) {
    if (moves === 0) {
      return failure(
        msg('The play reaches the last tile with {energy, number} energy, short of the target of {target, number}.', {
          energy,
          target,
        }),
      );
    }
    const message = msg(
      'Move {number} ({move}) reaches the last tile with {energy, number} energy, short of the target of {target, number}.',
      { number: moves, move: play[moves - 1], energy, target },
    );
    return failure(message, moves);
  }
  const message =
    energy === null
      ? msg('Reaches the last tile in {moves, plural, one {# move} other {# moves}}.', { moves })
      : msg(
          'Reaches the last tile in {moves, plural, one {# move} other {# moves}} with {energy, number} energy left.',
          { moves, energy },
        );
  return { success: true, message, failingMove: null };
}

/** Follows a play of valid moves, and says whether it succeeds or where it first goes wrong. */
export function judgePlay(level: Level, play: string): Verdict {
  const { tiles } = level;
  if (tiles[0] === SPIKE) return failure(STARTS_ON_SPIKE);

  const last = tiles.length - 1;
  let tile = 0;
  let energy = level.energy;
  for (let number = 1; number <= play.length; number++) {
    const move = Number(play[number - 1]);
    if (energy !== null) {
      if (tile === last) {
        return failure(msg('Move {number} ({move}) comes after the last tile was reached.', { number, move }), number);
      }
      if (!canAfford(energy, move)) return failure(refusalMessage(number, move, energy), number);
      energy = energyAfter(energy, move);
    }
    if (move === REST) continue;
    const stop = carriedTo(tiles, tile + move);
    if (isDeadly(tiles, stop)) return failure(crashMessage(number, move, crashOn(tiles, tile + move)), number);
    tile = stop;
  }
  return judgeEnd(level, play, tile, energy);
}
