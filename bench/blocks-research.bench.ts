import { recade } from '../test/cli.ts';
import { flag, report } from './measure.ts';

const GAMES = flag('games') ?? '100';
const threads = flag('threads');

const CASES = [
  { player: 'dellacherie', height: 10, atLeast: undefined },
  { player: 'best', height: 8, atLeast: 1800 },
  { player: 'best', height: 10, atLeast: 20_000 },
];

for (const { player, height, atLeast } of CASES) {
  const words = `research --json --seed bench --player ${player} --height ${height} --games ${GAMES}`.split(' ');
  const { meanLines, standardError } = recade(threads ? [...words, '--threads', threads] : words).json;
  report(`${player}, 10 × ${height}, no preview: mean rows of ${GAMES} games`, meanLines, '', { atLeast });
  report('  its standard error', standardError, '');
}
