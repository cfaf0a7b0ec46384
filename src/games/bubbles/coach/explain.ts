import { type Message, msg } from '../../../core/message.ts';
import { type Board, copyBoard } from '../rules/grid.ts';
import { EMPTY, isSpecial, KIND_NAMES } from '../rules/kinds.ts';
import { groupAt, isCleared, type Landing, land } from '../rules/landing.ts';
import { targetsOn } from '../rules/reach.ts';
import type { Tally } from '../rules/survival.ts';
import type { Path } from '../rules/tracer.ts';

/** The wall that a shot banks off first. */
type Wall = 'left' | 'right' | 'none';

function explainEffect({ links, fallen, removed }: Landing, wall: Wall): Message {
  const specials = links.filter(({ source }) => isSpecial(source.kind));
  if (specials.length > 1) {
    return msg(
      '{wall, select, left {Bank off the left wall to set off} right {Bank off the right wall to set off} other {Set off}} a chain of {length}, which takes {removed, plural, one {# bubble} other {# bubbles}}.',
      { wall, length: specials.length, removed },
    );
  }
  if (specials.length === 1) {
    return msg(
      '{wall, select, left {Bank off the left wall to set off} right {Bank off the right wall to set off} other {Set off}} the {special}, which takes {removed, plural, one {# bubble} other {# bubbles}}.',
      { wall, special: KIND_NAMES[specials[0].source.kind], removed },
    );
  }
  const [{ source, burst }] = links;
  return msg(
    '{wall, select, left {Bank off the left wall to burst} right {Bank off the right wall to burst} other {Burst}} {burst} {colour}{fallen, plural, =0 {} other { and drop # more}}.',
    { wall, burst: burst.length, colour: KIND_NAMES[source.kind], fallen: fallen.length },
  );
}

function mostRemoved(board: Board, colour: string): number {
  const counts = targetsOn(board).map(({ cell }) => (cell === null ? 0 : land(copyBoard(board), cell, colour).removed));
  return Math.max(0, ...counts);
}

function wallOf({ legs }: Path): Wall {
  if (legs.length === 1) return 'none';
  return legs[0].vx < 0 ? 'left' : 'right';
}

/** What a shot is for, as a sentence. */
export function explainShot(before: Board, queue: string, path: Path): Message {
  const { cell } = path;
  const wall = wallOf(path);
  const colour = KIND_NAMES[queue[0]];
  if (cell === null) {
    return msg(
      '{wall, select, left {Bank off the left wall to let} right {Bank off the right wall to let} other {Let}} the {colour} fall, since it is of no use.',
      { wall, colour },
    );
  }
  const board = copyBoard(before);
  const landing = land(board, cell, queue[0]);
  if (landing.removed > 0) {
    if (!isCleared(board)) return explainEffect(landing, wall);
    return msg(
      '{wall, select, left {Bank off the left wall to clear} right {Bank off the right wall to clear} other {Clear}} the board.',
      { wall },
    );
  }
  if (groupAt(board, cell).length > 1) {
    return msg(
      '{wall, select, left {Bank off the left wall to pair} right {Bank off the right wall to pair} other {Pair}} the {colour}, ready for a third.',
      { wall, colour },
    );
  }
  const next = queue[1];
  if (next && mostRemoved(board, next) > 0) {
    return msg(
      '{wall, select, left {Bank off the left wall to park} right {Bank off the right wall to park} other {Park}} the {colour} here, and leave the way open for {next}.',
      { wall, colour, next: KIND_NAMES[next] },
    );
  }
  if (board.grid.cells[cell].neighbours.every((other) => board.kinds[other] === EMPTY)) {
    return msg(
      '{wall, select, left {Bank off the left wall to park} right {Bank off the right wall to park} other {Park}} the {colour} on its own.',
      { wall, colour },
    );
  }
  return msg(
    '{wall, select, left {Bank off the left wall to park} right {Bank off the right wall to park} other {Park}} the {colour} where it does the least harm.',
    { wall, colour },
  );
}

/** Adds what a shot means in Survival, if anything. */
export function withStakes(advice: Message, { relief, streak, isRowDue }: Tally): Message {
  if (isRowDue) return msg('{advice} A new row follows.', { advice });
  if (relief > 0) return msg('{advice} That takes {relief} off the pressure.', { advice, relief });
  return streak > 1 ? msg('{advice} That makes the streak ×{streak}.', { advice, streak }) : advice;
}
