import { RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { MatchReplay } from '../../../formats/match.ts';
import { loadMatch } from '../../../matches/load.ts';
import { listMatches, readMatch, saveMatch } from '../saved-matches.ts';
import type { DeviceExport, Renaming } from './file.ts';
import { goesOnFrom } from './runs.ts';

type ExportedMatch = DeviceExport['matches'][number];

export async function exportMatches(): Promise<ExportedMatch[]> {
  const matches: ExportedMatch[] = [];
  for (const { id, player, savedAt, series } of await listMatches()) {
    const stored = await readMatch(id);
    if (stored) matches.push({ id, player, savedAt, series, replay: stored.replay });
  }
  return matches;
}

function isPlayedOn(later: MatchReplay, earlier: MatchReplay): boolean {
  return (
    later.seats.length === earlier.seats.length &&
    later.seats.every(({ replay }, seat) => goesOnFrom(replay, earlier.seats[seat].replay))
  );
}

/** Takes in one match as a run is taken in, and says whether it was news. */
export async function importMatch(exported: ExportedMatch, playerId: Renaming): Promise<boolean> {
  const { savedAt, series } = exported;
  const replay = (await loadMatch(exported.replay)).replay();
  if (series && [series.wins, series.controllers].some(({ length }) => length !== replay.seats.length)) {
    throw new RecadeError('damaged', msg('Its series has another number of seats.'));
  }
  for (let { id } = exported; ; id += '+') {
    const here = await readMatch(id);
    if (here && isPlayedOn(here.replay, replay)) return false;
    if (here && !isPlayedOn(replay, here.replay)) continue;
    const details = { player: playerId(exported.player), savedAt, series };
    await saveMatch(replay, { id, revision: here?.saved.revision ?? 0 }, details);
    return true;
  }
}
