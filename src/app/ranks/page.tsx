import { Infinity as AllTime, Bot, CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Message, msg, verbatim } from '../../core/message.ts';
import { type Board, dailyOf, findBoard, isOpen, standingBoards } from '../../ranking/boards.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, translated } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { sharerOf } from '../challenge/sharer.ts';
import { today } from '../challenge/today.ts';
import { manifestAndMode, themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { PlayerMenu } from '../players/player-menu.tsx';
import { findWatchable } from '../replays/watchable.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { findServer, serverState } from '../server.ts';
import { lastBoard } from './last-board.ts';
import { Listing } from './listing.tsx';
import { SOURCES, type Where } from './sources.ts';
import { paramsOf, queryIn } from './view.ts';
import './page.css';

const PLACES: readonly { value: Where; label: Message }[] = [
  { value: 'server', label: msg('Server') },
  { value: 'device', label: msg('This device') },
];

function titleOf(board: Board): string {
  const { mode } = manifestAndMode(board.game, board.mode);
  return [t(mode.title), board.day, !isOpen(board) && t('rules {rules}', { rules: board.rules })]
    .filter(Boolean)
    .join(', ');
}

function BoardTabs({ board, where }: { board: Board; where: Where | undefined }): JSX.Element {
  return (
    <nav class="board-tabs" aria-label={t('Boards')}>
      {standingBoards.map((each) => (
        <a
          key={each.name}
          {...themeOf(each.game)}
          href={addressOf(['ranks', isOpen(each) ? each.shortName : each.name], where && { where })}
          aria-current={each.name === board.name ? 'page' : undefined}
          ref={(tab) => {
            if (each.name === board.name) tab?.parentElement?.scrollTo({ left: tab.offsetLeft - tab.offsetWidth });
          }}
        >
          <span class="label">{manifestAndMode(each.game, each.mode).manifest.title}</span> {titleOf(each)}
        </a>
      ))}
    </nav>
  );
}

function Ranks({ board, params }: { board: Board; params: URLSearchParams }): JSX.Element {
  const asked = PLACES.find(({ value }) => value === params.get('where'))?.value;
  const [chosen, setChosen] = useState(asked);
  const [firstView, setFirstView] = useState(() => queryIn(params));
  const state = serverState.value;
  const where = state === 'none' ? 'device' : (chosen ?? (state === 'there' ? 'server' : 'device'));
  const other = board.day ? board.name.split('@')[0] : dailyOf(board, today())?.shortName;
  function choose(place: Where): void {
    replaceAddress(addressOf(route.peek().path, { where: place }));
    setChosen(place);
    setFirstView({});
  }
  useEffect(() => {
    findServer();
    if (!board.day) lastBoard.value = board.name;
  }, [board]);
  return (
    <Shell title={t('Rankings')}>
      <div class="page" {...themeOf(board.game)}>
        <header class="page-head">
          <h1>{t('Rankings')}</h1>
          <PlayerMenu />
        </header>
        <BoardTabs board={board} where={chosen} />
        <section class="panel stack rank-panel">
          <header class="rank-head">
            <h2>
              {manifestAndMode(board.game, board.mode).manifest.title} {titleOf(board)}
            </h2>
            {other && (
              <Button
                icon={board.day ? AllTime : CalendarDays}
                href={addressOf(['ranks', other], chosen && { where: chosen })}
              >
                {board.day ? t('All time') : t('Today')}
              </Button>
            )}
            {state !== 'none' && (
              <Choices<Where> label={t('Board of')} choices={translated(PLACES)} value={where} onChange={choose} />
            )}
          </header>
          <Listing key={where} board={board} where={where} firstView={firstView} />
        </section>
        {state === 'there' && (
          <p>
            <Button kind="quiet" icon={Bot} href="#/ladder">
              {t('Ladders of bots')}
            </Button>
          </p>
        )}
      </div>
    </Shell>
  );
}

/** `#/ranks`, `#/ranks/BOARD`, or `#/ranks/BOARD/ENTRY` to watch an entry's run. */
export async function ranksPage([name, entry]: string[], params: URLSearchParams): Promise<JSX.Element> {
  const board = findBoard(name ?? lastBoard.value ?? standingBoards[0].name);
  if (entry === undefined) return <Ranks board={board} params={params} />;
  const where = params.get('where') === 'device' ? 'device' : 'server';
  const [id, { viewerOf }] = await Promise.all([
    SOURCES[where].runId(board, Number(entry)),
    import('../replays/viewer.tsx'),
  ]);
  const by = await sharerOf(params, where === 'server' ? Number(entry) : undefined);
  return viewerOf(
    { ...(await findWatchable(id)), title: by === null ? undefined : verbatim(by) },
    addressOf(['ranks', board.name], { where, ...paramsOf(queryIn(params)) }),
  );
}
