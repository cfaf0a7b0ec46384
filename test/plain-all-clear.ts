// A search for a perfect clear that shares nothing with the finder but the rules, and prunes nothing.
import { cellsOf, moved, spawned } from '../src/games/blocks/rules/pieces.ts';
import { fits, isGrounded, stackHeight, turned, withLocked } from '../src/games/blocks/rules/well.ts';

function restingPlaces(well, kind, height) {
  // Above the stack nothing is in the way, so the piece may as well start just over it.
  const start = moved(spawned(kind), 0, height + 2 - 20);
  const reached = new Map([[`0 ${start.x} ${start.y}`, start]]);
  for (const piece of reached.values()) {
    const shifted = [moved(piece, -1, 0), moved(piece, 1, 0), moved(piece, 0, -1)].filter((next) => fits(well, next));
    for (const next of [
      ...shifted,
      ...['cw', 'ccw', 'flip'].flatMap((turn) => turned(well, piece, turn)?.piece ?? []),
    ]) {
      const key = `${next.rotation} ${next.x} ${next.y}`;
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return [...reached.values()].filter(
    (piece) => isGrounded(well, piece) && cellsOf(piece).every(([, y]) => y < height),
  );
}

/** Says, for one queue after another, whether the rows below `height` can be cleared. It remembers each well's children. */
export function plainSearch() {
  const children = new Map();
  function wellsAfter(well, kind, height) {
    const key = `${well.slice(0, height).join('').replace(/[^.]/g, '#')} ${kind}`;
    if (!children.has(key))
      children.set(
        key,
        restingPlaces(well, kind, height).map((piece) => withLocked(well, piece)),
      );
    return children.get(key);
  }
  return function canClear(well, height, pieces, held) {
    const ways = [
      [pieces[0], pieces.slice(1), held],
      held ? [held, pieces.slice(1), pieces[0]] : [pieces[1], pieces.slice(2), pieces[0]],
    ];
    return ways.some(
      ([kind, rest, kept]) =>
        kind !== undefined &&
        wellsAfter(well, kind, height).some(
          ({ well: next, cleared }) => stackHeight(next) === 0 || canClear(next, height - cleared.length, rest, kept),
        ),
    );
  };
}

/** Every order of so many different pieces. */
export function queuesOf(length) {
  if (length === 0) return [''];
  return queuesOf(length - 1).flatMap((queue) =>
    [...'IOTSZJL'].filter((kind) => !queue.includes(kind)).map((kind) => queue + kind),
  );
}

export const OPENER = ['LLL.....SS', 'LOO....SST', 'JOO...ZZTT', 'JJJ....ZZT'];
