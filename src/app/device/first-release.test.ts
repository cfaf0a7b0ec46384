import { expect, test } from 'vitest';
import { verbatim } from '../../core/message.ts';
import { inferStart } from './first-release.ts';

const DAILY = 'zap.baby-zap@2026-01-31';

test.each([
  [{ contest: {}, seed: 'w2shxm2vwafy9vferp3p' }, { kind: 'fresh' }],
  [{ seed: '6fzranrhzt' }, { kind: 'fresh' }],
  [{ seed: 'pinned' }, { kind: 'seeded', seed: 'pinned' }],
  [{ seed: DAILY }, { kind: 'seeded', seed: DAILY }],
  [
    { seed: DAILY, title: 'Daily, 31 janv.' },
    { kind: 'daily', day: '2026-01-31' },
  ],
  [
    { seed: DAILY, title: 'Against Grace' },
    { kind: 'level', title: verbatim('Against Grace'), seed: DAILY },
  ],
  [
    { seed: DAILY, title: 'Daily, Jan 31', assists: ['takeover'] },
    { kind: 'second-try', of: null },
  ],
])('a run that was stored with %j began as %j', ({ seed, title = null, contest = null, assists = [] }, start) => {
  expect(inferStart({ header: { game: 'zap', config: { mode: 'baby-zap' }, seed, assists }, title, contest })).toEqual(
    start,
  );
});
