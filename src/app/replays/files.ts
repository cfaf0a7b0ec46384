import { signal } from '@preact/signals';
import { causeOf } from '../../core/errors.ts';
import { hashText } from '../../core/random.ts';
import { loadReplay } from '../../runs/load.ts';
import { t } from '../../ui/text.ts';
import { readTextFile } from '../../ui/text-file.tsx';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { isBlocked } from '../device/database.ts';
import { readRun, saveRun } from '../device/saved-runs.ts';
import { currentPlayer } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { goWith, type Watchable } from './watchable.ts';

/** Counts the changes to the library, so that its page can follow them. */
export const libraryChanges = signal(0);

async function importFile(file: File, bytes: Uint8Array): Promise<Watchable> {
  const run = await loadReplay(bytes);
  // The id comes from the content, so that opening a file twice keeps it once.
  const text = JSON.stringify(run.replay());
  const id = `file-${hashText(text, 0).toString(36)}${hashText(text, 1).toString(36)}`;
  try {
    const details = {
      start: { kind: 'seeded', seed: run.seed },
      player: currentPlayer().id,
      ranking: null,
      standing: 'imported',
    } as const;
    if (!(await readRun(id))) await saveRun(run, { id, revision: 0, inputCount: 0 }, details);
  } catch (error) {
    if (!isBlocked(error))
      notifyProblem(t('{file} was not added to the library. {cause}', { file: file.name, cause: causeOf(error) }));
  }
  return { id, run };
}

/** Adds files to the library. One is shown at once; a bad one is named and does not stop the rest. */
export async function openReplayFiles(files: readonly File[]): Promise<void> {
  const opened: Watchable[] = [];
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
    goWith(opened[0], addressOf(['replays', opened[0].id]));
  } else {
    notify(t('Opened {count, plural, one {# replay} other {# replays}}.', { count: opened.length }));
    location.hash = '#/replays';
  }
}
