// --players=tuned,best, --games=100, --threads=1.
import { recade } from '../test/cli.ts';
import { flag, report } from './measure.ts';

const threads = flag('threads');

const CASES = [
  { player: 'dellacherie', height: 10, games: 2000, atLeast: undefined },
  { player: 'dt-10', height: 10, games: 2000, atLeast: undefined },
  { player: 'tuned', height: 10, games: 2000, atLeast: 8000 },
  { player: 'best', height: 8, games: 100, atLeast: 1800 },
  { player: 'best', height: 10, games: 100, atLeast: 100_000 },
];

for (const { player, height, games: usualGames, atLeast } of CASES) {
  if (!(flag('players')?.split(',').includes(player) ?? true)) continue;
  const games = flag('games') ?? usualGames;
  const words = `research --json --seed bench --player ${player} --height ${height} --games ${games}`.split(' ');
  const { meanLines, standardError } = recade(threads ? [...words, '--threads', threads] : words).json;
  report(`${player}, 10 × ${height}, no preview: mean rows of ${games} games`, meanLines, '', { atLeast });
  report('  its standard error', standardError, '');
}
