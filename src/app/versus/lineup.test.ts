import { expect, test } from 'vitest';
import { againstBot, canClaim, obstacleIn, playersOf, withChange, withClaim, withSeat } from './lineup.ts';
import { winsAfter } from './series.ts';

const claimed = (...controllers) => controllers.reduce(withClaim, againstBot(1));
const controllersOf = ({ seats }) => seats.map(({ controller }) => controller);

test('the first claim is the waiting person’s, and each further one adds a person, up to four', () => {
  expect(controllersOf(claimed('right'))).toEqual(['right', null]);
  expect(controllersOf(claimed('right', 'right', 'gamepad 1'))).toEqual(['right', null, 'gamepad 1']);
  expect(canClaim(claimed('touch'), 'touch')).toBe(true);
  expect(canClaim(claimed('touch', 'touch'), 'touch')).toBe(false);
  expect(canClaim(claimed('left', 'right', 'gamepad 0', 'gamepad 1'), 'gamepad 2')).toBe(false);
});

test('no two seats have one name', () => {
  const lineup = withChange(withSeat(claimed('left', 'right'), { level: 1 }), 0, { name: ' Pip ' });
  expect(playersOf(lineup).map(({ name }) => name)).toEqual(['Pip', 'Pip 2', 'Player 2', 'Pip 3']);
});

test('a match needs two sides', () => {
  expect(obstacleIn(againstBot(1))).toBeUndefined();
  expect(obstacleIn({ ...againstBot(1), inTeams: true })).toBe('Everyone is in one team.');
});

test('a round counts for all of the winning team, and a draw for nobody', () => {
  expect(winsAfter({ wins: [1, 0, 1] }, [0, 1, 0], [1, 2, 1])).toEqual([2, 0, 2]);
  expect(winsAfter({ wins: [1, 0, 0] }, [0, 1, 2], [1, 1, 3])).toEqual([1, 0, 0]);
});
