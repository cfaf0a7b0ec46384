import { signal } from '@preact/signals';
import { causeOf } from '../../core/errors.ts';
import { hashText } from '../../core/random.ts';
import { parseJsonObject } from '../../formats/json-file.ts';
import { gameAmong } from '../../formats/level-file.ts';
import { isMatchFile } from '../../formats/match.ts';
import { isPackFile, openPack } from '../../formats/pack.ts';
import { loadLogic } from '../../manifests.ts';
import { loadMatch } from '../../matches/load.ts';
import { loadReplay } from '../../runs/load.ts';
import { t } from '../../ui/text.ts';
import { readTextFile } from '../../ui/text-file.tsx';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { isBlocked } from '../device/database.ts';
import { readMatch, saveMatch } from '../device/saved-matches.ts';
import { readRun, saveRun } from '../device/saved-runs.ts';
import { levelGames } from '../gallery/kinds.ts';
import { currentPlayer } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { services } from '../services.ts';
import { goWith } from './watchable.ts';

/** Counts the changes to the library, so that its page can follow them. */
export const libraryChanges = signal(0);

/** The id comes from the content, so that opening a file twice keeps it once. */
function idOf(content: unknown): string {
  const text = JSON.stringify(content);
  return `file-${hashText(text, 0).toString(36)}${hashText(text, 1).toString(36)}`;
}

/** A file can be watched even if it cannot be kept. */
async function keep(file: File, store: () => Promise<unknown>): Promise<void> {
  try {
    await store();
  } catch (error) {
    if (!isBlocked(error))
      notifyProblem(t('{file} was not added to the library. {cause}', { file: file.name, cause: causeOf(error) }));
  }
}

type Show = () => void;

async function importRun(file: File, source: unknown): Promise<Show> {
  const run = await loadReplay(source);
  const id = idOf(run.replay());
  const details = {
    start: { kind: 'seeded', seed: run.seed },
    player: currentPlayer().id,
    ranking: null,
    standing: 'imported',
  } as const;
  await keep(file, async () => (await readRun(id)) ?? saveRun(run, { id, revision: 0, inputCount: 0 }, details));
  return () => goWith({ id, run }, addressOf(['replays', id]));
}

async function importMatch(file: File, source: unknown): Promise<Show> {
  const replay = (await loadMatch(source)).replay();
  const id = idOf(replay);
  const details = { player: currentPlayer().id, savedAt: Date.now(), series: null };
  await keep(file, async () => (await readMatch(id)) ?? saveMatch(replay, { id, revision: 0 }, details));
  return () => {
    location.hash = addressOf(['matches', id]);
  };
}

async function openPackFile(source: unknown): Promise<Show> {
  const games = (await Promise.all(levelGames.map(({ id }) => loadLogic(id)))).map(({ game }) => game);
  const pack = openPack(source, games);
  const { importPack } = await import('../../editor/importing.ts');
  await importPack(gameAmong(games, pack.game), services, pack);
  // It has shown itself.
  return () => undefined;
}

function importFile(file: File, bytes: Uint8Array): Promise<Show> {
  const source = parseJsonObject(bytes, 'replay');
  if (isPackFile(source)) return openPackFile(source);
  return isMatchFile(source) ? importMatch(file, source) : importRun(file, source);
}

/** Adds files to the library. One is shown at once; a bad one is named and does not stop the rest. */
export async function openReplayFiles(files: readonly File[]): Promise<void> {
  const opened: Show[] = [];
  for (const file of files) {
    try {
      const bytes = await readTextFile(file);
      if (bytes) opened.push(await importFile(file, bytes));
    } catch (error) {
      notifyProblem(t('{file} cannot be opened. {cause}', { file: file.name, cause: causeOf(error) }));
    }
  }
  if (opened.length === 0) return;
  libraryChanges.value++;
  if (files.length === 1) {
    opened[0]();
  } else {
    notify(t('Opened {count, plural, one {# replay} other {# replays}}.', { count: opened.length }));
    location.hash = '#/replays';
  }
}
