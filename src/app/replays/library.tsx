import { Download, Film, FolderOpen, GraduationCap, Play, StepForward, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf, RecadeError } from '../../core/errors.ts';
import type { Outcome } from '../../core/game.ts';
import { type Message, msg } from '../../core/message.ts';
import { formatTicks } from '../../core/words.ts';
import { manifests } from '../../manifests.ts';
import { Button, FileButton } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { deleteRun, listRuns, readRun, type SavedRun } from '../device/saved-runs.ts';
import { manifestAndMode, themeOf } from '../games.ts';
import { Poster } from '../pages/poster.tsx';
import { Shell } from '../pages/shell.tsx';
import { titleOf } from '../play/title.ts';
import { allPlayers, nameOf, playerWithId } from '../players/players.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { downloadReplay } from './download.ts';
import { libraryChanges, openReplayFiles } from './files.ts';
import './library.css';

const PAGE_SIZE = 30;
const OUTCOMES: Record<Outcome, Message> = {
  won: msg('Won'),
  lost: msg('Game over'),
  ended: msg('Finished'),
  playing: msg('Unfinished'),
};

function report(error: unknown): void {
  notifyProblem(t(causeOf(error)));
}

async function remove(id: string): Promise<void> {
  const answer = await ask({
    title: t('Delete this replay?'),
    text: t('It cannot be brought back. Personal bests stay.'),
    answers: [{ value: 'delete', label: t('Delete'), kind: 'danger' }],
  });
  if (!answer) return;
  await deleteRun(id);
  libraryChanges.value++;
}

async function save(id: string): Promise<void> {
  const stored = await readRun(id);
  if (!stored) throw new RecadeError('not-found', msg('That replay is no longer on this device.'));
  downloadReplay(stored.replay);
}

function Row({ run }: { run: SavedRun }): JSX.Element {
  const { id, header, status } = run;
  const { manifest, mode } = manifestAndMode(header.game, header.config.mode);
  const owner = allPlayers().length > 1 && run.standing !== 'imported' && playerWithId(run.player);
  const facts = [
    new Date(run.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
    status.ticks > 0
      ? formatTicks(status.ticks)
      : t('{moves, plural, one {# move} other {# moves}}', { moves: run.inputCount }),
    ...(header.assists.length > 0 ? [t('assisted')] : []),
    ...(run.standing === 'imported' ? [t('from a file')] : []),
  ];
  return (
    <li class="replay-row" {...themeOf(manifest.id)}>
      <span class="replay-thumb">
        <Poster manifest={manifest} />
      </span>
      <div class="replay-words">
        <h2>
          <b>{manifest.title}</b> <bdi>{t(titleOf(run.start) ?? mode.title)}</bdi>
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
        <span class="label">{t(OUTCOMES[status.outcome])}</span>
        {status.value !== null && mode.measure && t(mode.measure.format(status.value))}
      </p>
      <div class="replay-buttons">
        {status.outcome === 'playing' && (
          <Button icon={StepForward} href={addressOf([manifest.id, mode.id], { run: id })}>
            {t('Go on')}
          </Button>
        )}
        <Button kind="primary" icon={Play} href={addressOf(['replays', id])}>
          {t('Watch')}
        </Button>
        <Button kind="quiet" icon={GraduationCap} label={t('Review')} href={addressOf(['replays', id, 'review'])} />
        <Button kind="quiet" icon={Download} label={t('Download')} onClick={() => save(id).catch(report)} />
        <Button kind="quiet" icon={Trash2} label={t('Delete')} onClick={() => remove(id).catch(report)} />
      </div>
    </li>
  );
}

function List({ runs }: { runs: SavedRun[] }): JSX.Element {
  const { params } = route.value;
  const wanted = params.get('game') ?? '';
  const shown = Math.max(PAGE_SIZE, Number(params.get('shown')) || 0);
  const setWanted = (id: string): void => replaceAddress(addressOf(['replays'], id ? { game: id } : {}));
  const showMore = (): void =>
    replaceAddress(addressOf(['replays'], { ...Object.fromEntries(params), shown: String(shown + PAGE_SIZE) }));
  const games = manifests.filter(({ id }) => runs.some(({ header }) => header.game === id));
  const game = games.some(({ id }) => id === wanted) ? wanted : '';
  const chosen = runs.filter(({ header }) => !game || header.game === game);
  const choices = [{ value: '', label: t('All') }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return (
    <>
      {games.length > 1 && (
        <Choices
          label={t('{count, plural, one {# replay} other {# replays}}', { count: chosen.length })}
          value={game}
          choices={choices}
          onChange={setWanted}
        />
      )}
      <ul class="replay-list">
        {chosen.slice(0, shown).map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </ul>
      {chosen.length > shown && <Button onClick={showMore}>{t('Show more')}</Button>}
    </>
  );
}

export function Library(): JSX.Element {
  const { value: runs, error } = useLoaded(() => listRuns(), [libraryChanges.value]);
  return (
    <Shell title={t('Replays')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Replays')}</h1>
          <FileButton icon={FolderOpen} multiple onFiles={openReplayFiles}>
            {t('Open a file')}
          </FileButton>
        </header>
        {error !== undefined && <Problem title={t('The replays cannot be read')} error={error} />}
        {!runs && !error && <Spinner label={t('Loading')} />}
        {runs?.length === 0 && (
          <Empty icon={Film} title={t('No replays yet')}>
            <p>{t('Every run that you play is kept here. You can also drop a replay file anywhere on the page.')}</p>
            <Button kind="primary" icon={Play} href="#/">
              {t('Pick a game')}
            </Button>
          </Empty>
        )}
        {runs && runs.length > 0 && <List runs={runs} />}
      </div>
    </Shell>
  );
}
