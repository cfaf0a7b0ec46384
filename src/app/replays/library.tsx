import { Download, Film, FolderOpen, GraduationCap, Play, StepForward, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { messageOf } from '../../core/errors.ts';
import type { Outcome } from '../../core/game.ts';
import { counted, formatTicks } from '../../core/words.ts';
import { Button, FileButton } from '../../stage/widgets/button.tsx';
import { ask } from '../../stage/widgets/dialog.tsx';
import { Choices } from '../../stage/widgets/fields.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../stage/widgets/states.tsx';
import { notifyProblem } from '../../stage/widgets/toast.tsx';
import type { SavedRun } from '../device/database.ts';
import { deleteRun, listRuns, readRun } from '../device/saved-runs.ts';
import { cabinets, homeOf } from '../games.ts';
import { Poster } from '../pages/poster.tsx';
import { Shell } from '../pages/shell.tsx';
import { nameOf, players, playerWithId } from '../ranks/players.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { downloadReplay, libraryChanges, openReplayFiles } from './files.ts';
import './library.css';

const PAGE_SIZE = 30;
const OUTCOMES: Record<Outcome, string> = { won: 'Won', lost: 'Game over', ended: 'Finished', playing: 'Unfinished' };

function report(error: unknown): void {
  notifyProblem(messageOf(error));
}

async function remove(id: string): Promise<void> {
  const answer = await ask({
    title: 'Delete this replay?',
    text: 'It cannot be brought back. Personal bests stay.',
    answers: [{ value: 'delete', label: 'Delete', kind: 'danger' }],
  });
  if (!answer) return;
  await deleteRun(id);
  libraryChanges.value++;
}

async function save(id: string): Promise<void> {
  const stored = await readRun(id);
  if (!stored) throw new Error('That replay is no longer on this device.');
  downloadReplay(stored.replay);
}

function Row({ run }: { run: SavedRun }): JSX.Element {
  const { id, header, status } = run;
  const { cabinet, mode } = homeOf(header.game, header.config.mode);
  const owner = players.value.length > 1 && run.standing !== 'imported' && playerWithId(run.player);
  const facts = [
    new Date(run.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
    status.ticks > 0 ? formatTicks(status.ticks) : counted(run.inputCount, 'move'),
    ...(header.assists.length > 0 ? ['assisted'] : []),
    ...(run.standing === 'imported' ? ['from a file'] : []),
  ];
  return (
    <li class="replay-row" data-game={cabinet.id}>
      <span class="replay-thumb">
        <Poster cabinet={cabinet} />
      </span>
      <div class="replay-words">
        <h2>
          <b>{cabinet.title}</b> <bdi>{run.title ?? mode.title}</bdi>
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
        <span class="label">{OUTCOMES[status.outcome]}</span>
        {status.value !== null && mode.measure?.format(status.value)}
      </p>
      <div class="replay-buttons">
        {status.outcome === 'playing' && (
          <Button icon={StepForward} href={addressOf([cabinet.id, mode.id], { run: id })}>
            Go on
          </Button>
        )}
        <Button kind="primary" icon={Play} href={addressOf(['replays', id])}>
          Watch
        </Button>
        <Button kind="quiet" icon={GraduationCap} label="Review" href={addressOf(['replays', id, 'review'])} />
        <Button kind="quiet" icon={Download} label="Download" onClick={() => save(id).catch(report)} />
        <Button kind="quiet" icon={Trash2} label="Delete" onClick={() => remove(id).catch(report)} />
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
  const games = cabinets.filter(({ id }) => runs.some(({ header }) => header.game === id));
  const game = games.some(({ id }) => id === wanted) ? wanted : '';
  const chosen = runs.filter(({ header }) => !game || header.game === game);
  const choices = [{ value: '', label: 'All' }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return (
    <>
      {games.length > 1 && (
        <Choices label={counted(chosen.length, 'replay')} value={game} choices={choices} onChange={setWanted} />
      )}
      <ul class="replay-list">
        {chosen.slice(0, shown).map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </ul>
      {chosen.length > shown && <Button onClick={showMore}>Show more</Button>}
    </>
  );
}

export function Library(): JSX.Element {
  const { value: runs, error } = useLoaded(() => listRuns(), [libraryChanges.value]);
  return (
    <Shell title="Replays">
      <div class="page">
        <header class="page-head">
          <h1>Replays</h1>
          <FileButton icon={FolderOpen} multiple onFiles={openReplayFiles}>
            Open a file
          </FileButton>
        </header>
        {error !== undefined && <Problem title="The replays cannot be read" error={error} />}
        {!runs && !error && <Spinner label="Loading" />}
        {runs?.length === 0 && (
          <Empty icon={Film} title="No replays yet">
            <p>Every run that you play is kept here. You can also drop a replay file anywhere on the page.</p>
            <Button kind="primary" icon={Play} href="#/">
              Pick a game
            </Button>
          </Empty>
        )}
        {runs && runs.length > 0 && <List runs={runs} />}
      </div>
    </Shell>
  );
}
