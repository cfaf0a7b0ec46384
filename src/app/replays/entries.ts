// Runs and matches, as the library lists them.
import { RecadeError } from '../../core/errors.ts';
import type { Outcome } from '../../core/game.ts';
import type { Manifest } from '../../core/manifest.ts';
import { type Message, msg } from '../../core/message.ts';
import { VERSUS } from '../../core/versus.ts';
import { formatTicks } from '../../core/words.ts';
import { manifestOf } from '../../manifests.ts';
import { t } from '../../ui/text.ts';
import { deleteMatch, findMatch, listMatches, type SavedMatch } from '../device/saved-matches.ts';
import { deleteRun, listRuns, readRun, type SavedRun } from '../device/saved-runs.ts';
import { manifestAndMode } from '../games.ts';
import { titleOf } from '../play/title.ts';
import { addressOf } from '../route.ts';
import { titleOfMatch, winnersOf } from '../versus/words.ts';
import { downloadMatch, downloadReplay } from './download.ts';

export interface Entry {
  manifest: Manifest;
  title: string;
  savedAt: number;
  /** Who played it. Null for one from a file. */
  player: string | null;
  facts: string[];
  outcome: string;
  result?: string;
  /** Addresses. */
  watch: string;
  goOn?: string;
  review?: string;
  download(): Promise<void>;
  remove(): Promise<void>;
}

const OUTCOMES: Record<Outcome, Message> = {
  won: msg('Won'),
  lost: msg('Game over'),
  ended: msg('Finished'),
  playing: msg('Unfinished'),
};

function entryOfRun(run: SavedRun): Entry {
  const { id, header, status, savedAt } = run;
  const { manifest, mode } = manifestAndMode(header.game, header.config.mode);
  const moves = t('{moves, plural, one {# move} other {# moves}}', { moves: run.inputCount });
  return {
    manifest,
    title: t(titleOf(run.start) ?? mode.title),
    savedAt,
    player: run.standing === 'imported' ? null : run.player,
    facts: [
      status.ticks > 0 ? formatTicks(status.ticks) : moves,
      ...(header.assists.length > 0 ? [t('assisted')] : []),
      // Files from one program often differ in nothing else.
      ...(run.standing === 'imported' ? [t('seed {seed}', { seed: header.seed })] : []),
    ],
    outcome: t(OUTCOMES[status.outcome]),
    result: status.value !== null && mode.measure ? t(mode.measure.format(status.value)) : undefined,
    watch: addressOf(['replays', id]),
    goOn: status.outcome === 'playing' ? addressOf([manifest.id, mode.id], { run: id }) : undefined,
    review: addressOf(['replays', id, 'review']),
    async download(): Promise<void> {
      const stored = await readRun(id);
      if (!stored) throw new RecadeError('not-found', msg('That replay is no longer on this device.'));
      downloadReplay(stored.replay);
    },
    remove: () => deleteRun(id),
  };
}

function entryOfMatch({ id, game, seats, places, ticks, savedAt, player, series }: SavedMatch): Entry {
  return {
    manifest: manifestOf(game),
    title: titleOfMatch(seats),
    savedAt,
    player: series ? player : null,
    facts: [formatTicks(ticks)],
    outcome: places ? t('Winner') : t(OUTCOMES.playing),
    result: places ? winnersOf(seats, places) : undefined,
    watch: addressOf(['matches', id]),
    goOn: !places && series ? addressOf([game, VERSUS], { match: id }) : undefined,
    download: async () => downloadMatch((await findMatch(id)).replay),
    remove: () => deleteMatch(id),
  };
}

/** Newest first. */
export async function listEntries(): Promise<Entry[]> {
  const [runs, matches] = await Promise.all([listRuns(), listMatches()]);
  return [...runs.map(entryOfRun), ...matches.map(entryOfMatch)].sort((one, other) => other.savedAt - one.savedAt);
}
