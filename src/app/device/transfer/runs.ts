import { findBoard } from '../../../ranking/boards.ts';
import { loadRecorder } from '../../../runs/load.ts';
import type { Replay } from '../../../runs/replay.ts';
import type { Result } from '../../../stage/services.ts';
import { write } from '../database.ts';
import { readRun, restoreRun } from '../saved-runs.ts';
import type { DeviceExport, Renaming } from './file.ts';

type ExportedRun = DeviceExport['runs'][number];

export async function exportRun(id: string): Promise<ExportedRun | undefined> {
  const stored = await readRun(id);
  if (!stored) return undefined;
  const { title, player, standing, savedAt, contest } = stored.saved;
  return { id, title, player, standing, savedAt, contest, replay: stored.replay };
}

/** Whether `later` is `earlier`, as it was or played on. */
function goesOnFrom(later: Replay, earlier: Replay): boolean {
  const opening = (replay: Replay): string =>
    JSON.stringify([replay.game, replay.config, replay.seed, replay.inputs.slice(0, earlier.inputs.length)]);
  return later.ticks >= earlier.ticks && opening(later) === opening(earlier);
}

/**
 * Takes in one run, and says under which id it is kept and whether it was news. A run that was played on
 * replaces its earlier self; one that went on differently on the two devices is kept twice.
 */
export async function importRun(exported: ExportedRun, playerId: Renaming): Promise<{ id: string; added: boolean }> {
  const { title, standing, savedAt } = exported;
  const player = playerId(exported.player);
  const run = loadRecorder(exported.replay);
  const replay = run.replay();
  const contest = exported.contest && {
    ...exported.contest,
    board: exported.contest.board === null ? null : findBoard(exported.contest.board).name,
    player: playerId(exported.contest.player),
  };
  for (let { id } = exported; ; id += '+') {
    const here = await readRun(id);
    if (here && goesOnFrom(here.replay, replay)) return { id, added: false };
    if (here && !goesOnFrom(replay, here.replay)) continue;
    const bookmark = { id, revision: here?.saved.revision ?? 0, inputCount: 0 };
    return { id: (await restoreRun(run, bookmark, { title, player, standing, contest, savedAt })).id, added: true };
  }
}

/** Results outlive their replays, so they come in by themselves. Returns how many were new. */
export function importResults(results: readonly Result[], playerId: Renaming, runId: Renaming): Promise<number> {
  const identity = ({ game, slot, seed, at }: Result): string => JSON.stringify([game, slot, seed, at]);
  return write(['results'], async (transaction) => {
    const store = transaction.objectStore('results');
    const here = await store.getAll();
    const [known, ids] = [new Set(here.map(identity)), new Set(here.map(({ id }) => id))];
    const missing = results.filter((result) => !known.has(identity(result)));
    for (const result of missing) {
      let id = runId(result.id);
      while (ids.has(id)) id += '+';
      ids.add(id);
      await store.add({ ...result, id, player: playerId(result.player) });
    }
    return missing.length;
  });
}
