import { newRun } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { flag, mean, report } from './measure.ts';

const SEEDS = Number(flag('seeds') ?? 2000);

const CASES = [
  { name: 'Baby-Q', config: { mode: 'baby-q' }, won: 99.9, moves: 32 },
  { name: 'Baby-Zap, spend', config: { mode: 'baby-zap', fuel: 'spend' }, won: 99.9, moves: 39.5 },
  { name: 'Baby-Zap', config: { mode: 'baby-zap' }, won: 99.9, moves: 21.8 },
  { name: 'Gauntlet', config: { mode: 'gauntlet' }, won: 86, moves: undefined },
] as const;

for (const { name, config, won, moves } of CASES) {
  if (!name.endsWith(flag('only') ?? '')) continue;
  const lengths: number[] = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const run = newRun('zap', config, `bench ${seed}`);
    playByCoach(run);
    if (run.status().outcome === 'won') lengths.push(run.view().moves);
  }
  report(`${name}: games that the coach wins, of ${SEEDS}`, (100 * lengths.length) / SEEDS, '%', { atLeast: won });
  report(`${name}: mean moves of a win`, mean(lengths), '', { atMost: moves });
}
