import { Infinity as AllTime, CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Board, dailyOf, findBoard, isOpen, standingBoards } from '../../ranking/boards.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { Choices } from '../../stage/widgets/fields.tsx';
import { today } from '../challenge/today.ts';
import { homeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { findWatchable } from '../replays/watchable.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { lastBoard } from './last-board.ts';
import { Listing } from './listing.tsx';
import { PlayerMenu } from './player-menu.tsx';
import { findServer, serverState } from './server.ts';
import { SOURCES, type Where } from './sources.ts';
import { paramsOf, queryIn } from './view.ts';
import './page.css';

const PLACES: readonly { value: Where; label: string }[] = [
  { value: 'server', label: 'Server' },
  { value: 'device', label: 'This device' },
];

function titleOf(board: Board): string {
  const { mode } = homeOf(board.game.id, board.mode);
  return [mode.title, board.day, !isOpen(board) && `rules ${board.game.rules}`].filter(Boolean).join(', ');
}

function BoardTabs({ board, where }: { board: Board; where: Where | undefined }): JSX.Element {
  return (
    <nav class="board-tabs" aria-label="Boards">
      {standingBoards().map((each) => (
        <a
          key={each.name}
          data-game={each.game.id}
          href={addressOf(['ranks', isOpen(each) ? each.shortName : each.name], where && { where })}
          aria-current={each.name === board.name ? 'page' : undefined}
          ref={(tab) => {
            if (each.name === board.name) tab?.parentElement?.scrollTo({ left: tab.offsetLeft - tab.offsetWidth });
          }}
        >
          <span class="label">{homeOf(each.game.id, each.mode).cabinet.title}</span> {titleOf(each)}
        </a>
      ))}
    </nav>
  );
}

function Ranks({ board, params }: { board: Board; params: URLSearchParams }): JSX.Element {
  const asked = PLACES.find(({ value }) => value === params.get('where'))?.value;
  const [chosen, setChosen] = useState(asked);
  const [opening, setOpening] = useState(() => queryIn(params));
  const state = serverState.value;
  const where = state === 'none' ? 'device' : (chosen ?? (state === 'there' ? 'server' : 'device'));
  const other = board.day ? board.name.split('@')[0] : dailyOf(board, today())?.shortName;
  function choose(place: Where): void {
    replaceAddress(addressOf(route.peek().path, { where: place }));
    setChosen(place);
    setOpening({});
  }
  useEffect(() => {
    findServer();
    if (!board.day) lastBoard.value = board.name;
  }, [board]);
  return (
    <Shell title="Rankings">
      <div class="page" data-game={board.game.id}>
        <header class="page-head">
          <h1>Rankings</h1>
          <PlayerMenu />
        </header>
        <BoardTabs board={board} where={chosen} />
        <section class="panel stack rank-panel">
          <header class="rank-head">
            <h2>
              {homeOf(board.game.id, board.mode).cabinet.title} {titleOf(board)}
            </h2>
            {other && (
              <Button
                icon={board.day ? AllTime : CalendarDays}
                href={addressOf(['ranks', other], chosen && { where: chosen })}
              >
                {board.day ? 'All time' : 'Today'}
              </Button>
            )}
            {state !== 'none' && <Choices<Where> label="Board of" choices={PLACES} value={where} onChange={choose} />}
          </header>
          <Listing key={where} board={board} where={where} opening={opening} />
        </section>
      </div>
    </Shell>
  );
}

/** `#/ranks`, `#/ranks/BOARD`, or `#/ranks/BOARD/ENTRY` to watch an entry's run. */
export async function ranksPage([name, entry]: string[], params: URLSearchParams): Promise<JSX.Element> {
  const board = findBoard(name ?? lastBoard.value ?? standingBoards()[0].name);
  if (entry === undefined) return <Ranks board={board} params={params} />;
  const where = params.get('where') === 'device' ? 'device' : 'server';
  const [id, { viewerOf }] = await Promise.all([
    SOURCES[where].runId(board, Number(entry)),
    import('../replays/viewer.tsx'),
  ]);
  return viewerOf(
    { ...(await findWatchable(id)), title: params.get('by') },
    addressOf(['ranks', board.name], { where, ...paramsOf(queryIn(params)) }),
  );
}
