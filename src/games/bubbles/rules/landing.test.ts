import { expect, test } from 'vitest';
import { trimmed } from '../../../../test/bubbles.ts';
import { boardOf, rowsOf } from './grid.ts';
import { land } from './landing.ts';

/** Lands a blue shot on the X. Rows are parted by slashes. */
function landOn(picture) {
  const board = boardOf({ rows: picture.split('/'), width: 8 }, 6);
  const landing = land(board, board.kinds.indexOf('X'), 'b');
  return { ...landing, left: trimmed(rowsOf(board)), order: landing.links.map(({ source }) => source.kind).join('') };
}

test.each([
  ['two do not match', 'bX', 'bb', 0],
  ['three do, if they are joined', 'bbXrb', '...rb', 3],
  ['indestructibles never match', '##X##', '##b##', 0],
  ['a special that only borders the match stays', '@bbX', '@', 3],
  ['a special triggers without a match; a bomb bursts its neighbours and the shot', 'rg@X/.oo', 'r', 5],
  ['lightning bursts its row across gaps, and a shot in that row', 'r.g.~X.o', '', 5],
  ['lightning spares a shot in another row', 'rrX/.~', 'rrb', 1],
  ['a bomb spares stars and indestructibles', '#@X/*', '#/*', 2],
  ['so does lightning', '*.#.~X', '*.#', 2],
  ["a star bursts the shot's colour everywhere, and goes too", 'b.r.*X.b', '..r', 4],
  ['what is cut off falls, and falling specials do not trigger', 'Xbb.g/..@g/..~', '....g/..@g/..~', 3],
  ['a falling bomb harms nothing', 'Xbb..g/..@/..~', '.....g', 5],
  ['an indestructible carries', 'Xbb.#/....r', '....#/....r', 3],
  ['and falls when it is cut off', 'Xbb/..#/..r', '', 5],
])('%s', (_, picture, left, removed) => {
  expect(landOn(picture)).toMatchObject({ left, removed });
});

test('the match comes first, then the specials by row and column, then those that they set off', () => {
  const { order, links, removed } = landOn('bb*...@r/bX~/.@r');
  expect(order).toBe('b*~@');
  expect(links[0].burst).toHaveLength(4);
  expect(removed).toBe(8);
  expect(landOn('~X@~r.@').order).toBe('~@~@');
});

test('a special that two others reach acts once', () => {
  expect(landOn('@X@/.@/.@')).toMatchObject({ order: '@@@@', removed: 5 });
});
