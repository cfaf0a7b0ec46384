import { RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { Result } from '../../../engine/services.ts';
import type { Replay } from '../../../formats/replay.ts';
import { findBoard } from '../../../ranking/boards.ts';
import { loadReplay } from '../../../runs/load.ts';
import { slotOf } from '../../../runs/slot.ts';
import { joinStart, type Start } from '../../../runs/start.ts';
import { write } from '../database.ts';
import { inferStart } from '../first-release.ts';
import { readRun, restoreRun } from '../saved-runs.ts';
import type { DeviceExport, Renaming } from './file.ts';
import type { ImportedPlayers } from './players.ts';

type ExportedRun = DeviceExport['runs'][number];

export async function exportRun(id: string): Promise<ExportedRun | undefined> {
  const stored = await readRun(id);
  if (!stored) return undefined;
  const { title, player, standing, savedAt, contest } = stored.saved;
  return { id, start: stored.start, title, player, standing, savedAt, contest, replay: stored.replay };
}

/** Whether `later` is `earlier`, as it was or played on. Both must have the same config. */
export function goesOnFrom(later: Replay, earlier: Replay): boolean {
  const beginning = (replay: Replay): string =>
    JSON.stringify([replay.game, replay.seed, replay.inputs.slice(0, earlier.inputs.length)]);
  return later.ticks >= earlier.ticks && beginning(later) === beginning(earlier);
}

async function startOf({ start, title, contest }: ExportedRun, replay: Replay): Promise<Start> {
  if (!start) return joinStart(inferStart({ header: replay, title, contest }), replay);
  if (start.kind !== 'race' && start.kind !== 'second-try') return start;
  const source = (await loadReplay(start.replay)).replay();
  if (source.game === replay.game && source.config.mode === replay.config.mode) return { ...start, replay: source };
  throw new RecadeError('damaged', msg('It starts from a run of another mode.'));
}

/**
 * Takes in one run, and says under which id it is kept and whether it was news. A run that was played on
 * replaces its earlier self; one that went on differently on the two devices is kept twice.
 */
export async function importRun(
  exported: ExportedRun,
  { playerId, accountOf }: ImportedPlayers,
): Promise<{ id: string; added: boolean }> {
  const { standing, savedAt, contest } = exported;
  const run = await loadReplay(exported.replay);
  const replay = run.replay();
  const ranking = contest && {
    ...contest,
    board: contest.board === null ? null : findBoard(contest.board).name,
    player: playerId(contest.player),
    account: contest.ticket === null ? undefined : accountOf(contest),
  };
  const details = {
    start: await startOf(exported, replay),
    player: playerId(exported.player),
    ranking,
    standing,
    savedAt,
  };
  for (let { id } = exported; ; id += '+') {
    const here = await readRun(id);
    if (here && here.saved.slot !== slotOf(run.game, run.config)) continue;
    if (here && goesOnFrom(here.replay, replay)) return { id, added: false };
    if (here && !goesOnFrom(replay, here.replay)) continue;
    const savePoint = { id, revision: here?.saved.revision ?? 0, inputCount: 0 };
    return { id: (await restoreRun(run, savePoint, details)).id, added: true };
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
