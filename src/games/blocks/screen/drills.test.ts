import { expect, test } from 'vitest';
import { practice } from '../../../../test/blocks.ts';
import { playByCoach } from '../../../library/any-game.ts';
import { DRILLS } from './drills.ts';

const AIMS = [{ spins: 1, doubles: 1 }, { spins: 1, triples: 1 }, { perfectClears: 1 }];

test.each(DRILLS.map((drill, at) => ({ ...drill, aim: AIMS[at] })))(
  'the hint solves $title.id',
  ({ queue, rows, aim }) => {
    for (const seed of 'abcd') {
      const run = practice('ultra', queue, rows.split('/'), seed);
      playByCoach(run, queue.length);
      expect(run.view().tally).toMatchObject(aim);
    }
  },
);
