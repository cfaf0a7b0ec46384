import { Bot, List } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Measure } from '../../core/measures.ts';
import { verbatim } from '../../core/message.ts';
import { isMatchFile } from '../../formats/match.ts';
import { modeOf } from '../../manifests.ts';
import { loadReplay } from '../../runs/load.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { ladderRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { describeLadder, LadderLink } from './link.tsx';
import { Standings } from './standings.tsx';
import '../../ui/tools.css';
import '../ranks/rank.css';
import './page.css';

function AllLadders(): JSX.Element {
  return (
    <Shell title={t('Ladders of bots')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Ladders of bots')}</h1>
        </header>
        <section class="panel">
          <Loaded load={() => callServer('GET /ladders', {})}>
            {({ ladders }) =>
              ladders.length === 0 ? (
                <Empty icon={Bot} title={t('No bots have competed yet')}>
                  <p>
                    {rich(
                      'The host lets programs play the same games, and puts the table here, with <b>{command}</b>.',
                      {
                        command: 'recade arena GAME --publish NAME',
                      },
                    )}
                  </p>
                </Empty>
              ) : (
                <ul class="rows bot-ladders">
                  {ladders.map((ladder) => (
                    <li key={ladder.name}>
                      <LadderLink ladder={ladder} />
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </section>
      </div>
    </Shell>
  );
}

function headingOf(measure: Measure | null): string {
  if (!measure) return t('Share of wins');
  const headings = {
    Score: t('Mean score'),
    Time: t('Mean time, less is better'),
    Shots: t('Mean shots, fewer is better'),
    Moves: t('Mean moves, fewer is better'),
  };
  return headings[measure.unit];
}

async function tablePage(name: string, bot: string | null): Promise<JSX.Element> {
  const ladder = await callServer('GET /ladders/{name}', { params: { name } });
  const { measure } = modeOf(ladder.game, ladder.mode);
  return (
    <Shell title={ladder.name}>
      <div class="page bot-ladder" {...themeOf(ladder.game)}>
        <header class="page-head">
          <h1>
            <bdi>{ladder.name}</bdi>
          </h1>
          <Button kind="quiet" icon={List} href="#/ladder">
            {t('All ladders')}
          </Button>
          <p class="muted">{describeLadder(ladder)}</p>
        </header>
        <section class="panel stack">
          <h2 class="label">{headingOf(measure)}</h2>
          <Standings ladder={ladder.name} rows={ladder.standings} measure={measure} opened={bot} />
        </section>
        <p class="muted">
          {t('Choose a bot to watch its games. A bar is a 95% confidence interval: the shorter, the surer the figure.')}{' '}
          {measure && t('A bot with a result in more games ranks higher, whatever its mean.')}
        </p>
      </div>
    </Shell>
  );
}

async function gamePage(name: string, id: string, bot: string | null): Promise<JSX.Element> {
  const replay = await callServer('GET /ladders/{name}/replays/{id}', { params: { name, id } });
  const [runId, back] = [ladderRunId(name, id), addressOf(['ladder', name], bot === null ? {} : { bot })];
  if (isMatchFile(replay)) return (await import('../versus/viewer.tsx')).matchViewerOf(runId, replay, back);
  const [run, { viewerOf }, { standings }] = await Promise.all([
    loadReplay(replay),
    import('../replays/viewer.tsx'),
    callServer('GET /ladders/{name}', { params: { name } }),
  ]);
  // Bots that played alike share a replay.
  const players = standings.filter(({ games }) => games.some((game) => game.replay === id));
  const player = players.find((row) => row.name === bot) ?? players.at(0);
  return viewerOf({ id: runId, run, title: player && verbatim(player.name) }, back);
}

/** `#/ladder`, `#/ladder/NAME`, or `#/ladder/NAME/REPLAY` to watch a game. */
export async function ladderPage([name, replay]: string[], params: URLSearchParams): Promise<JSX.Element> {
  if (name === undefined) return <AllLadders />;
  return replay === undefined ? tablePage(name, params.get('bot')) : gamePage(name, replay, params.get('bot'));
}
