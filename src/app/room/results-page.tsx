import { ChevronLeft, Download, Film, ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { formatCsv } from '../../formats/csv.ts';
import { markedAsUtf8 } from '../../formats/text.ts';
import { manifestOf } from '../../manifests.ts';
import { byPoints, placeAmong } from '../../rooms/standing.ts';
import type { Answer } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Empty } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { currentToken } from '../players/players.ts';
import { openReplayFiles } from '../replays/files.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { resultOf, titleOfRound } from './words.ts';
import './room.css';
import './results-page.css';

type Room = Answer<'GET /rooms/{code}'>;

const CHECK_MS = 3000;
const COLUMNS = ['round', 'game', 'mode', 'kind', 'level', 'place', 'name', 'points', 'value', 'progress'];

function downloadCsv({ code, rounds }: Room): void {
  const rows = rounds.flatMap(({ game, mode, kind, title, places }, index) =>
    places.map(({ place, name, points, value, progress }) => [
      index + 1,
      game,
      mode,
      kind,
      title,
      place,
      name,
      points,
      value,
      progress,
    ]),
  );
  download(`room-${code}.csv`, markedAsUtf8(formatCsv(COLUMNS, rows)), 'text/csv');
}

/** The replay goes into the device's library, where it outlasts the room. */
async function watch(code: string, round: number, number: number): Promise<void> {
  try {
    const replay = await callServer('GET /rooms/{code}/rounds/{round}/replays/{number}', {
      token: currentToken(),
      params: { code, round, number },
    });
    await openReplayFiles([new File([JSON.stringify(replay)], `${code}-${round}-${number}.json`)]);
  } catch (error) {
    notifyProblem(t(causeOf(error)));
  }
}

function Round({ room, number }: { room: Room; number: number }): JSX.Element {
  const round = room.rounds[number - 1];
  return (
    <section class="panel" {...themeOf(round.game)}>
      <table class="room-table">
        <caption>
          {t('{number}. {game}', { number, game: manifestOf(round.game).title })} <bdi>{t(titleOfRound(round))}</bdi>
        </caption>
        <thead class="unseen">
          <tr>
            {[t('Place'), t('Name'), t('Result'), t('Points'), t('Replay')].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {round.places.map((placing, index) => (
            <tr key={index}>
              <td>{placing.place}</td>
              <th scope="row">
                <bdi>{placing.name}</bdi>
              </th>
              <td>{t(resultOf(round, placing))}</td>
              <td>+{placing.points}</td>
              <td>
                <Button
                  kind="quiet"
                  icon={Film}
                  label={t('Watch {name}', { name: placing.name })}
                  onClick={() => watch(room.code, number, placing.replay)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Totals({ players }: Room): JSX.Element {
  return (
    <section class="panel">
      <table class="room-table">
        <caption>{t('Standings')}</caption>
        <tbody>
          {players.toSorted(byPoints).map((player) => (
            <tr key={player.name}>
              <td>{placeAmong(player, players, byPoints)}</td>
              <th scope="row">
                <bdi>{player.name}</bdi>
              </th>
              <td>{t('{points, plural, one {# point} other {# points}}', { points: player.points })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Whoever has come here from the podium is not connected, and would miss it if the host went on. */
function NewRoundNotice({ code }: { code: string }): JSX.Element | null {
  const [hasBegun, setBegun] = useState(false);
  useEffect(() => {
    async function check(): Promise<void> {
      const { phase } = await callServer('GET /rooms/{code}', { token: currentToken(), params: { code } });
      if (phase === 'podium') return;
      clearInterval(timer);
      setBegun(phase !== 'closed');
    }
    const timer = setInterval(() => check().catch(() => undefined), CHECK_MS);
    return () => clearInterval(timer);
  }, [code]);
  return hasBegun ? (
    <p class="room-notice" role="alert">
      {t('A new round is starting. Go back to the room to play it.')}
    </p>
  ) : null;
}

export async function resultsPage(code: string, isFromScreen: boolean): Promise<JSX.Element> {
  const room = await callServer('GET /rooms/{code}', { token: currentToken(), params: { code } });
  const title = t('Results of room {code}', { code });
  return (
    <Shell title={title}>
      <div class="page room-results">
        <div class="page-head">
          <h1>{title}</h1>
          {room.phase !== 'closed' && (
            <Button icon={ChevronLeft} href={addressOf(isFromScreen ? ['room', code, 'screen'] : ['room', code])}>
              {t('Back to the room')}
            </Button>
          )}
          <Button icon={Download} disabled={room.rounds.length === 0} onClick={() => downloadCsv(room)}>
            {t('Export CSV')}
          </Button>
        </div>
        {room.phase === 'podium' && <NewRoundNotice code={code} />}
        {room.rounds.length === 0 ? (
          <Empty icon={ListOrdered} title={t('No round has been played')} />
        ) : (
          <div class="columns">
            {room.players.some(({ points }) => points > 0) && <Totals {...room} />}
            {room.rounds.map((_, index) => (
              <Round key={index} room={room} number={index + 1} />
            ))}
          </div>
        )}
      </div>
    </Shell>
  );
}
