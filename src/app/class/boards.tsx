import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dailyOf, findBoard, isOpen, standingBoards } from '../../ranking/boards.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { t } from '../../ui/text.ts';
import { today } from '../challenge/today.ts';
import { pupilProfile } from '../device/profile.ts';
import { manifestAndMode, themeOf } from '../games.ts';
import { currentToken } from '../players/players.ts';
import { Rows } from '../ranks/rows.tsx';
import { serverRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { valueIn } from './words.ts';
import '../../ui/tools.css';

const REFRESH_MS = 10_000;

export function ClassBoards({ code }: { code: string }): JSX.Element {
  const boards = standingBoards.filter(isOpen).flatMap((each) => [each, dailyOf(each, today()) ?? []].flat());
  const [name, setName] = useState(boards[0].name);
  const board = findBoard(name);
  const { mode } = manifestAndMode(board.game, board.mode);
  return (
    <section class="panel stack rank-panel" {...themeOf(board.game)}>
      <header class="toolbar">
        <h2>{t('Class boards')}</h2>
        <select
          class="text-input class-choice"
          aria-label={t('Board')}
          value={name}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        >
          {boards.map((each) => {
            const titles = manifestAndMode(each.game, each.mode);
            const values = { game: titles.manifest.title, mode: titles.mode.title };
            return (
              <option key={each.name} value={each.name}>
                {each.day ? t('{game} {mode}, today', values) : t('{game} {mode}', values)}
              </option>
            );
          })}
        </select>
      </header>
      <Loaded
        key={name}
        load={() =>
          callServer('GET /classes/{code}/boards/{board}', { token: currentToken(), params: { code, board: name } })
        }
        everyMs={REFRESH_MS}
      >
        {({ entries }) =>
          entries.length === 0 ? (
            <p class="muted">{t('Nobody in the class has a ranked run here yet.')}</p>
          ) : (
            <Rows
              entries={entries}
              valueLabel={mode.measure ? t(mode.measure.label) : ''}
              format={(value) => valueIn(board.game, board.mode, value)}
              played={t('replay verified')}
              watchAddress={({ id }) =>
                pupilProfile || board.day ? undefined : addressOf(['replays', serverRunId(id)])
              }
            />
          )
        }
      </Loaded>
    </section>
  );
}
