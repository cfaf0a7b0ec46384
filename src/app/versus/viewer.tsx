import { ListOrdered, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { VERSUS } from '../../core/versus.ts';
import { MatchPlayback } from '../../engine/match/playback.ts';
import type { Screen, VersusScreen } from '../../engine/screen.ts';
import { manifestOf } from '../../manifests.ts';
import { loadMatch } from '../../matches/load.ts';
import type { Referee } from '../../matches/referee.ts';
import { placesOf } from '../../matches/standing.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { useTitle } from '../../ui/document-title.ts';
import { useClock } from '../../ui/game-display.tsx';
import { Boards, type ShownSeat } from '../../ui/match/boards.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { findMatch, listMatches } from '../device/saved-matches.ts';
import { loadScreen, themeOf } from '../games.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { PractiseButton } from '../replays/practise-button.tsx';
import { Transport } from '../replays/transport.tsx';
import { addressOf } from '../route.ts';
import { isPerson } from './lineup.ts';
import { Results } from './results.tsx';
import { shareMatch } from './share.ts';
import { titleOfMatch } from './words.ts';
import './play.css';

interface ViewerProps {
  id: string;
  referee: Referee;
  screen: Screen;
  versus: VersusScreen;
  back: string;
}

function showResults({ id, referee, versus }: ViewerProps): void {
  const ended = new MatchPlayback(referee);
  for (const seat of ended.seats) seat.seek(seat.timeline.length);
  const places = placesOf(referee.seats);
  showDialog((finish) => (
    <Dialog title={referee.ended ? t('Results') : t('Results so far')} onClose={finish}>
      <Results id={id} match={ended} versus={versus} players={referee.seats} places={places} />
      <Button onClick={finish}>{t('Close')}</Button>
    </Dialog>
  ));
}

function Viewer(props: ViewerProps): JSX.Element {
  const { referee, screen, versus, back } = props;
  const manifest = manifestOf(referee.game.id);
  const match = useMemo(() => new MatchPlayback(referee), [referee]);
  const seats = useMemo(
    () =>
      referee.seats.map((player, seat): ShownSeat => {
        const colour = colourOfTeam(player.team);
        return {
          player,
          colour,
          presentation: versus.open(match.seats[seat], null, { colour, own: (setting) => setting }),
        };
      }),
    [match],
  );
  const [followed, setFollowed] = useState(Math.max(0, referee.seats.findIndex(isPerson)));
  const startClock = useClock(match);
  useTitle(t('Replay of {game}', { game: manifest.title }));
  return (
    <main class="fullscreen viewer match" {...themeOf(manifest.id)}>
      <TopBar
        game={t('{game} replay', { game: manifest.title })}
        title={titleOfMatch(referee.seats)}
        back={back}
        assisted={false}
      >
        <PractiseButton kind="quiet" screen={screen} position={() => match.seats[followed].timeline.run} />
        <Button kind="quiet" icon={Share2} label={t('Share')} onClick={() => shareMatch(referee)} />
      </TopBar>
      <div class="viewer-picture">
        <Boards
          match={match}
          versus={versus}
          seats={seats}
          own={[followed]}
          onReady={startClock}
          onFollow={setFollowed}
        />
      </div>
      <Transport playback={match.longest}>
        <Button class="transport-try" icon={ListOrdered} onClick={() => showResults(props)}>
          {t('Results and reviews')}
        </Button>
      </Transport>
    </main>
  );
}

export async function matchViewerOf(id: string, replay: unknown, back: string): Promise<JSX.Element> {
  const referee = await loadMatch(replay);
  const screen = await loadScreen(referee.game.id);
  const { versus } = screen;
  if (!versus) throw new Error(t('This game has no matches.'));
  return <Viewer id={id} referee={referee} screen={screen} versus={versus} back={back} />;
}

export async function viewerPage(id: string): Promise<JSX.Element> {
  const [{ saved, replay }, [newest]] = await Promise.all([findMatch(id), listMatches()]);
  // The way back from the last round played is to its end screen, where its series goes on.
  const isLastPlayed = saved.series !== null && saved.places !== null && (newest?.id ?? id) === id;
  return matchViewerOf(id, replay, isLastPlayed ? addressOf([saved.game, VERSUS], { match: id }) : '#/replays');
}
