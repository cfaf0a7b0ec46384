import { expect, test } from 'vitest';
import { locked, practice, stack } from '../../../../../test/blocks.ts';
import { Recorder } from '../../../../runs/run.ts';
import { blocks } from '../../rules/game.ts';
import { practiceAddress, prepare } from './prepare.ts';

test.each(['marathon', 'classic', 'dig'])(
  'the end of a lost %s opens as it was before the last piece',
  async (mode) => {
    const run = practice(mode);
    let before = run;
    while (run.playing) {
      before = run.clone();
      locked(run, 'drop');
    }
    const params = new URLSearchParams(practiceAddress(run).split('?')[1]);
    const again = Recorder.start(blocks, (await prepare('practice', { params })).config, 'test');
    expect([again.outcome, stack(again), again.view().piece.kind]).toEqual([
      'playing',
      stack(before),
      before.view().piece.kind,
    ]);
  },
);
