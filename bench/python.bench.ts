// Steps a second from Python. `--tetris-gymnasium=FOLDER` compares with a clone of that project, in the same run.
import { execFileSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { PYTHON } from '../test/python.ts';
import { flag, median, report } from './measure.ts';

const peer = flag('tetris-gymnasium');
const python = flag('python') ?? PYTHON.path;

if (python) {
  const output = execFileSync(python, ['bench/python-steps.py', ...(peer ? ['--peer'] : [])], {
    env: { ...process.env, PYTHONPATH: [resolve('python'), ...(peer ? [peer] : [])].join(delimiter) },
    encoding: 'utf8',
  });
  const rounds: Record<string, number[]> = JSON.parse(output);
  for (const [name, rates] of Object.entries(rounds)) report(`${name}, steps`, median(rates), '/s');
  if (peer) {
    const ours = rounds['Blocks by keys, 256 environments'];
    const theirs = Object.keys(rounds).filter((name) => name.startsWith('Tetris-Gymnasium'));
    const ratios = ours.map((rate, round) => rate / Math.max(...theirs.map((name) => rounds[name][round])));
    report('Blocks by keys, 256 environments, against the faster of those', median(ratios), '×', { atLeast: 50 });
  }
} else console.log('  Left out: no Python has Gymnasium.');
