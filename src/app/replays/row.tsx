import { Download, GraduationCap, Play, StepForward, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../../core/errors.ts';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { momentOf, t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { themeOf } from '../games.ts';
import { Poster } from '../pages/poster.tsx';
import { allPlayers, nameOf, playerWithId } from '../players/players.ts';
import type { Entry } from './entries.ts';
import { libraryChanges } from './files.ts';

function report(error: unknown): void {
  notifyProblem(t(causeOf(error)));
}

async function remove(entry: Entry): Promise<void> {
  const answer = await ask({
    title: t('Delete this replay?'),
    text: t('It cannot be brought back. Personal bests stay.'),
    answers: [{ value: 'delete', label: t('Delete'), kind: 'danger' }],
  });
  if (!answer) return;
  await entry.remove();
  libraryChanges.value++;
}

export function Row({ entry }: { entry: Entry }): JSX.Element {
  const { manifest, player } = entry;
  const owner = allPlayers().length > 1 && player !== null && playerWithId(player);
  const facts = [momentOf(entry.savedAt), ...entry.facts, ...(player === null ? [t('from a file')] : [])];
  return (
    <li class="replay-row" {...themeOf(manifest.id)}>
      <span class="replay-thumb">
        <Poster manifest={manifest} />
      </span>
      <div class="replay-words">
        <h2>
          <b>{manifest.title}</b> <bdi>{entry.title}</bdi>
        </h2>
        <p class="muted">
          {owner && (
            <>
              <bdi>{nameOf(owner)}</bdi> ·{' '}
            </>
          )}
          {facts.join(' · ')}
        </p>
      </div>
      <p class="replay-result">
        <span class="label">{entry.outcome}</span>
        <bdi>{entry.result}</bdi>
      </p>
      <div class="replay-buttons">
        {entry.goOn && (
          <Button icon={StepForward} href={entry.goOn}>
            {t('Go on')}
          </Button>
        )}
        <Button kind="primary" icon={Play} href={entry.watch}>
          {t('Watch')}
        </Button>
        {entry.review && <Button kind="quiet" icon={GraduationCap} label={t('Review')} href={entry.review} />}
        <Button kind="quiet" icon={Download} label={t('Download')} onClick={() => entry.download().catch(report)} />
        <Button kind="quiet" icon={Trash2} label={t('Delete')} onClick={() => remove(entry).catch(report)} />
      </div>
    </li>
  );
}
