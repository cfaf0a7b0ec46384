import { expect, test } from 'vitest';
import { inEnglish } from '../../../../core/message.ts';
import { playBy } from '../../../../runs/advise.ts';
import { reviewRun } from '../../../../runs/review.ts';
import { Recorder } from '../../../../runs/run.ts';
import { zap } from '../../rules/game.ts';
import { zapCoach } from '../coach.ts';
import { zapJudge } from '../judge.ts';

const voyage = (seed) => Recorder.start(zap, { mode: 'voyage' }, seed);
const viewWith = (fields) => ({ ...voyage('a').view(), ship: [4, 4], gate: [9, 4], mines: [], marked: [], ...fields });
const judged = (view, input) => zapJudge.judge({ view, inputs: [input], events: [] });

test('the coach wins a voyage, and its review finds nothing to mend', () => {
  const run = voyage('coach');
  playBy(zapCoach, run);
  expect(run.status().outcome).toBe('won');
  const { decisions } = reviewRun(run, zapJudge);
  expect(decisions).toHaveLength(run.inputCount);
  expect(decisions.filter(({ loss }) => loss > 0)).toEqual([]);
});

test.each([
  [{ crystals: [], needed: 0, ship: [7, 4] }, 'Go to row 9, column 4. That is the gate.'],
  [
    {
      crystals: [
        [5, 4],
        [1, 1],
      ],
      needed: 1,
    },
    'Go to row 5, column 4. That crystal opens the gate.',
  ],
  [{ crystals: [[5, 4]], needed: 0, hull: 1 }, 'Go to row 5, column 4. The fourth crystal repairs 1 hull.'],
  [
    { offers: ['dynamo', 'magnet', 'repair'], sector: 2 },
    'Take Magnet. Collects crystals from the four cells beside the ship.',
  ],
  [{ offers: ['dynamo', 'magnet', 'repair'], sector: 10, hull: 1 }, 'Repair: with 1 of 3 hull, safety comes first.'],
])('it gives its reason: %j', (fields, reason) => {
  expect(inEnglish(zapCoach.advise(viewWith(fields)).message)).toBe(reason);
});

test.each([
  [{ mines: [{ at: [4, 5], kind: 'K' }] }, 'go 4 5', /^This lands on a mine.* Better: Go to/],
  [{ hunters: [[4, 7]] }, 'go 4 6', /^This lets a hunter reach the ship/],
  [{ marked: [[4, 4]] }, 'rest', /^This ends on a marked cell/],
  [{ crystals: [], needed: 0, ship: [7, 4] }, 'go 6 4', /^The gate was in reach/],
  [{ offers: ['dynamo', 'magnet', 'repair'], sector: 2 }, 'take 3', /^Repair is worth less here. Better: Take Magnet/],
])('the judge names the flaw: %j, %s', (fields, input, words) => {
  const { loss, message } = judged(viewWith(fields), input);
  expect(loss).toBeGreaterThan(0);
  expect(inEnglish(message)).toMatch(words);
});
