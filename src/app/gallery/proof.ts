import { beats } from '../../core/measures.ts';
import type { JobWorker } from '../../engine/services.ts';
import { type LevelFile, levelConfig } from '../../formats/level-file.ts';
import type { Replay } from '../../formats/replay.ts';
import { loadLogic, modeOf } from '../../manifests.ts';
import { loadReplay } from '../../runs/load.ts';
import { slotOf } from '../../runs/slot.ts';
import { t } from '../../ui/text.ts';
import { listRuns, readRun } from '../device/saved-runs.ts';

async function winsOnDevice({ game: id, level, seed }: LevelFile): Promise<Replay[]> {
  const { game, solver } = await loadLogic(id);
  const wins = (await listRuns(slotOf(game, levelConfig(level)))).filter(
    ({ header, status }) =>
      header.game === id &&
      header.rules === modeOf(id, 'level').rules &&
      status.outcome === 'won' &&
      (solver?.ignoresSeed || header.seed === seed),
  );
  return (await Promise.all(wins.map((win) => readRun(win.id)))).flatMap((stored) => stored?.replay ?? []);
}

/** The best win that the maker or the solver has, since it becomes the level's par. Throws if neither has one. */
export async function bestWinOf(file: LevelFile, { jobs }: JobWorker): Promise<Replay> {
  const [solved, own] = await Promise.all([jobs.solveLevel(file), winsOnDevice(file)]);
  const [first, ...others] = await Promise.all([...(solved.replay ? [solved.replay] : []), ...own].map(loadReplay));
  if (!first) {
    const values = { name: file.name, reason: solved.reason };
    throw new Error(t('“{name}” has not been won. {reason} Publishing needs a win, by the solver or by you.', values));
  }
  const { measure } = modeOf(file.game, 'level');
  let best = first;
  for (const run of others) if (measure && beats(run.value ?? 0, best.value ?? 0, measure)) best = run;
  return best.replay();
}
