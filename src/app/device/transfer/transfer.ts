import { RecadeError } from '../../../core/errors.ts';
import type { Message } from '../../../core/message.ts';
import { t } from '../../../ui/text.ts';
import { listUnsentTries, unsentTries } from '../../play/tries.ts';
import { outbox, type UnsentRun } from '../../ranks/outbox.ts';
import { read, write } from '../database.ts';
import { askToKeepStorage } from '../persistence.ts';
import { listRuns } from '../saved-runs.ts';
import { exportBoards, importBoard } from './boards.ts';
import { type DeviceExport, formatExport, openExport, renamingBy } from './file.ts';
import { exportGameData, importGameData } from './game-data.ts';
import { exportMatches, importMatch } from './matches.ts';
import { exportPlayers, importPlayers } from './players.ts';
import { exportRun, importResults, importRun } from './runs.ts';

type OnProgress = (share: number) => void;

/** Everything on this device, as a file's text. */
export async function exportDevice(onProgress?: OnProgress): Promise<string> {
  const saved = await listRuns();
  const runs: DeviceExport['runs'] = [];
  for (const { id } of saved) {
    const run = await exportRun(id);
    if (run) runs.push(run);
    onProgress?.(runs.length / saved.length);
  }
  const unsent = (await outbox.entries()).map(([, unsent]) => unsent as UnsentRun);
  return formatExport({
    ...exportPlayers(),
    runs,
    matches: await exportMatches(),
    results: await read([], (database) => database.getAll('results')),
    boards: await exportBoards(),
    unsent: unsent.map((run) => ({ ...run, replay: { ...run.replay } })),
    tries: (await listUnsentTries()).map((each) => ({ ...each, replay: { ...each.replay } })),
    shelves: await exportGameData(),
  });
}

/** How many things of each kind were new, and what had to be left out. */
export interface ImportSummary {
  /** Matches too. */
  runs: number;
  results: number;
  entries: number;
  levels: number;
  packs: number;
  problems: string[];
}

/**
 * Adds what a file has and this device lacks, and overwrites nothing. So importing twice is harmless, and
 * an import that storage cut short is finished by the next.
 */
export async function importDevice(source: unknown, onProgress?: OnProgress): Promise<ImportSummary> {
  const file = openExport(source);
  // As a write, this fails where storage is blocked, before any setting has changed.
  const playedOn = await write(['runs', 'results'], async (transaction) => {
    return (await transaction.objectStore('runs').count()) + (await transaction.objectStore('results').count()) > 0;
  });
  const players = importPlayers(file, playedOn);
  const { playerId } = players;
  const summary: ImportSummary = { runs: 0, results: 0, entries: 0, levels: 0, packs: 0, problems: [] };
  const leaveOut =
    (problem: (cause: Message) => string) =>
    (error: unknown): void => {
      if (!(error instanceof RecadeError)) throw error;
      summary.problems.push(problem(error.text));
    };

  const added = await importGameData(file.shelves);
  summary.levels = added.filter(({ shelf }) => shelf.endsWith('.levels')).length;
  summary.packs = added.filter(({ shelf }) => shelf.endsWith('.packs')).length;
  const runIds = new Map<string, string>();
  for (const [index, run] of file.runs.entries()) {
    const kept = await importRun(run, players).catch(
      leaveOut((cause) => t('Run {number} was left out. {cause}', { number: index + 1, cause })),
    );
    if (kept) runIds.set(run.id, kept.id);
    if (kept?.added) summary.runs++;
    onProgress?.((index + 1) / file.runs.length);
  }
  for (const [index, match] of file.matches.entries()) {
    const added = await importMatch(match, playerId).catch(
      leaveOut((cause) => t('Match {number} was left out. {cause}', { number: index + 1, cause })),
    );
    if (added) summary.runs++;
  }
  const runId = renamingBy(runIds);
  summary.results = await importResults(file.results, playerId, runId);
  for (const board of file.boards) {
    const added = await importBoard(board, playerId, runId).catch(
      leaveOut((cause) => t('A board was left out. {cause}', { cause })),
    );
    summary.entries += added ?? 0;
  }
  // The server checks these, and answers a repeat with the same entry.
  for (const unsent of file.unsent) {
    await outbox.put(unsent.ticket, { ...unsent, player: playerId(unsent.player), account: players.accountOf(unsent) });
  }
  for (const each of file.tries) {
    if (!(await unsentTries.get(each.id))) await unsentTries.put(each.id, { ...each, player: playerId(each.player) });
  }
  askToKeepStorage();
  return summary;
}
