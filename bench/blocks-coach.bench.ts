import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { flag, mean, report } from './measure.ts';

interface Result {
  outcome: string;
  score: number;
  pieces: number;
}

const threads = Number(flag('threads') ?? availableParallelism());
const filename = new URL('./blocks-player.mjs', import.meta.url).href;
const pool = new Piscina<object, Result>({ filename, minThreads: threads, maxThreads: threads });

function play(mode: string, runs: number, mostPieces = Number.POSITIVE_INFINITY): Promise<Result[]> {
  return Promise.all(Array.from({ length: runs }, (_, run) => pool.run({ mode, seed: `bench ${run}`, mostPieces })));
}

const count = (runs: Result[], wanted: string): number => runs.filter(({ outcome }) => outcome === wanted).length;

const classic = await play('classic', 10, 20_000);
const perPiece = mean(classic.map(({ score, pieces }) => score / pieces));
report('Classic: points per piece, ten runs of 20,000 pieces', perPiece, '', { atLeast: 160 });
report('Classic: runs lost', count(classic, 'lost'), '', { atMost: 0 });

const marathon = await play('marathon', 100);
report('Marathon: runs won, of 100', count(marathon, 'won'), '', { atLeast: 100 });
report('Marathon: mean score', mean(marathon.map(({ score }) => score)), '', { atLeast: 400_000 });

const sprint = await play('sprint', 100);
report('Sprint: runs won, of 100', count(sprint, 'won'), '', { atLeast: 100 });
report('Sprint: mean pieces', mean(sprint.map(({ pieces }) => pieces)), '', { atMost: 104 });

const dig = await play('dig', 200);
report('Dig 18: runs won, of 200', count(dig, 'won'), '', { atLeast: 200 });
report('Dig 18: mean pieces', mean(dig.map(({ pieces }) => pieces)), '', { atMost: 45 });

await pool.destroy();
