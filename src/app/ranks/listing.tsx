import { ChevronLeft, ChevronRight, Download, Play, SearchX, Trophy, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { SCORE } from '../../core/measures.ts';
import type { Board } from '../../ranking/boards.ts';
import type { Entry, Page } from '../../ranking/page.ts';
import { Gauge } from '../../ui/arena.tsx';
import { Button, FileButton } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Empty, Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { manifestAndMode } from '../games.ts';
import { currentPlayer, nameOf } from '../players/players.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { Filters } from './filters.tsx';
import { delivered } from './outbox.ts';
import { Rows } from './rows.tsx';
import { SOURCES, type Source, type Where } from './sources.ts';
import { exportBoard, importBoard, type OnProgress } from './transfer.ts';
import { paramsOf, type View } from './view.ts';

const ROWS_A_PAGE = 50;

interface Shown extends Page {
  hasMore: boolean;
}

async function loadPage(board: Board, source: Source, { after, ...query }: View): Promise<Shown> {
  const onward = after === undefined ? {} : query.reverse ? { to: after - 1 } : { from: after + 1 };
  const page = await source.list(board, { ...query, ...onward });
  return { ...page, entries: page.entries.slice(0, ROWS_A_PAGE), hasMore: page.entries.length > ROWS_A_PAGE };
}

/** Found by reading backwards from where this page starts. */
async function previousPage(board: Board, source: Source, { after, ...query }: View): Promise<View> {
  const backwards = query.reverse ? { from: after, reverse: false } : { to: after, reverse: true };
  const { entries } = await source.list(board, { ...query, ...backwards });
  return { ...query, after: entries.at(ROWS_A_PAGE)?.rank };
}

interface ListingProps {
  board: Board;
  where: Where;
  /** The host's console brings its own, which may do more. */
  source?: Source;
  firstView: View;
}

export function Listing({ board, where, source = SOURCES[where], firstView }: ListingProps): JSX.Element {
  const { manifest, mode } = manifestAndMode(board.game, board.mode);
  const measure = mode.measure ?? SCORE;
  const [view, setView] = useState(firstView);
  const { after, ...query } = view;
  const [changes, setChanges] = useState(0);
  const [progress, setProgress] = useState<number | null>(null);
  const player = currentPlayer();
  const { value: page, error } = useLoaded(
    () => loadPage(board, source, view),
    [view, changes, delivered.value, player.id, nameOf(player), player.account?.name],
  );
  const isNarrowed = Boolean(query.name || query.search || query.from || query.to);

  function show(next: View): void {
    replaceAddress(addressOf(route.peek().path, { where, ...paramsOf(next) }));
    setView(next);
  }

  function turnBack(): void {
    previousPage(board, source, view).then(show, (problem: unknown) => notifyProblem(t(causeOf(problem))));
  }

  async function attempt(work: (onProgress: OnProgress) => Promise<void>): Promise<void> {
    await work(setProgress).catch((problem: unknown) => notifyProblem(t(causeOf(problem))));
    setProgress(null);
    setChanges((count) => count + 1);
  }

  async function remove({ id, rank, name }: Entry): Promise<void> {
    const answer = await ask({
      title: t('Delete rank {rank, number}?', { rank }),
      text: t('The entry of {name} goes for good, and those below move up.', { name }),
      answers: [{ value: 'yes', label: t('Delete'), kind: 'danger' }],
    });
    if (answer) await attempt(() => source.remove(board, id));
  }

  return (
    <>
      <Filters query={query} myRank={page?.myRank} onChange={show} />
      {progress !== null && <Gauge share={progress} />}
      {!page && !error && <Spinner label={t('Loading')} />}
      {error !== undefined && (
        <Empty icon={SearchX} title={t('Nothing to show')}>
          <p role="alert">{t(causeOf(error))}</p>
          <Button onClick={() => show({})}>{t('Start again')}</Button>
        </Empty>
      )}
      {page?.entries.length === 0 &&
        (isNarrowed || after ? (
          <Empty icon={SearchX} title={t('No entries match')} />
        ) : (
          <Empty icon={Trophy} title={t('The first place is free')}>
            <p>{t('Finish a run without help, and it appears here.')}</p>
            <Button kind="primary" icon={Play} href={addressOf([manifest.id, mode.id])}>
              {t('Play {mode}', { mode: mode.title })}
            </Button>
          </Empty>
        ))}
      {page?.moreNames && (
        <p class="muted" role="status">
          {t('Too many names contain this to show them all. Type more of the name.')}
        </p>
      )}
      {page && page.entries.length > 0 && (
        <Rows
          entries={page.entries}
          valueLabel={t(measure.label)}
          format={(value) => t(measure.format(value))}
          played={where === 'server' ? t('replay verified') : t('played here')}
          watchAddress={({ id, name }) =>
            addressOf(['ranks', board.name, String(id)], { where, ...paramsOf(view), by: name })
          }
          mayDelete={source.mayDelete}
          onDelete={remove}
        />
      )}
      <footer class="rank-foot">
        <p class="muted">
          {page &&
            (query.best
              ? t('{total, plural, one {# player} other {# players}}', { total: page.total })
              : t('{total, plural, one {# entry} other {# entries}}', { total: page.total }))}
        </p>
        {isNarrowed && (
          <Button onClick={() => show({ best: query.best, reverse: query.reverse })}>{t('Show all')}</Button>
        )}
        {(after !== undefined || page?.hasMore) && (
          <>
            <Button icon={ChevronLeft} label={t('Previous page')} disabled={after === undefined} onClick={turnBack} />
            <Button
              icon={ChevronRight}
              label={t('Next page')}
              disabled={!page?.hasMore}
              onClick={() => show({ ...query, after: page?.entries.at(-1)?.rank })}
            />
          </>
        )}
        {source.importRows && (
          <FileButton
            icon={Upload}
            onFiles={([file]) => file && attempt((onProgress) => importBoard(board, source, file, onProgress))}
          >
            {t('Import')}
          </FileButton>
        )}
        <Button
          icon={Download}
          disabled={progress !== null}
          onClick={() => attempt((onProgress) => exportBoard(board, source, onProgress))}
        >
          {t('Export')}
        </Button>
      </footer>
    </>
  );
}
