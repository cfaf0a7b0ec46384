// The first release stored no start with a run, so it is worked out from what that release did store.
import { verbatim } from '../../core/message.ts';
import type { Replay } from '../../formats/replay.ts';
import { dailyName, isRealDay } from '../../ranking/daily.ts';
import { looksFresh } from '../../runs/fresh-seed.ts';
import type { StartSummary } from '../../runs/start.ts';

interface FirstReleaseRun {
  header: Pick<Replay, 'game' | 'config' | 'seed' | 'assists'>;
  title: string | null;
  contest: object | null;
}

export function inferStart({ header, title, contest }: FirstReleaseRun): StartSummary {
  const { game, config, seed, assists } = header;
  if (assists.includes('takeover')) return { kind: 'second-try', of: null };
  const day = seed.slice(seed.lastIndexOf('@') + 1);
  const hasDailySeed = isRealDay(day) && seed === dailyName(game, config.mode, day);
  if (hasDailySeed && title?.startsWith('Daily, ')) return { kind: 'daily', day };
  if (contest) return { kind: 'fresh' };
  // A race comes back this way too: its ghost was never stored, but its title and its seed were.
  if (title !== null) return { kind: 'level', title: verbatim(title), seed };
  return looksFresh(seed) ? { kind: 'fresh' } : { kind: 'seeded', seed };
}
