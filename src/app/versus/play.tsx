import { useComputed, useSignalEffect } from '@preact/signals';
import { FastForward, Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Logic, Manifest } from '../../core/manifest.ts';
import { VERSUS } from '../../core/versus.ts';
import { formatTicks } from '../../core/words.ts';
import { COUNT_SOUND, playSound } from '../../engine/audio/sound.ts';
import type { MatchDriver } from '../../engine/match/driver.ts';
import { Button } from '../../ui/button.tsx';
import { Digits } from '../../ui/digits.tsx';
import { useTitle } from '../../ui/document-title.ts';
import { useClock } from '../../ui/game-display.tsx';
import { Boards, type ShownSeat } from '../../ui/match/boards.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { useMusic } from '../../ui/use-music.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { ControlsNote } from '../play/controls-note.tsx';
import { usePlayedOut } from '../play/outro.ts';
import { PauseMenu } from '../play/pause-menu.tsx';
import { downloadMatch } from '../replays/download.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { services } from '../services.ts';
import { deviceOf } from './controllers.ts';
import { EndScreen } from './end-screen.tsx';
import type { Round } from './round.ts';
import { winsAfter } from './series.ts';
import { MatchSession, type ScreenWithVersus } from './session.ts';
import { titleOfMatch } from './words.ts';
import './play.css';

const OUTRO_MS = 2300;
/** The controls stay in sight this long after the start. */
const CONTROLS_TICKS = 150;

interface MatchPageProps {
  manifest: Manifest;
  screen: ScreenWithVersus;
  logic: Logic;
  first: Round;
}

/** The page's current round. The next one keeps the picture and the bots' worker. */
function useSession({ manifest, screen, logic, first }: MatchPageProps): MatchSession {
  const worker = useMemo(() => services.startWorker(), []);
  const { visit } = useMemo(() => route.peek(), []);
  const begin = (round: Round): MatchSession =>
    new MatchSession(round, screen, {
      // Where a page may have no worker, the bots think on its own thread.
      adviser: (view, level) => worker.jobs.advise(view, level).catch(() => logic.coach.advise(view, level)),
      onSaved: (id) => {
        const { visit: now, params } = route.peek();
        if (now === visit && params.get('match') !== id)
          replaceAddress(addressOf([manifest.id, VERSUS], { match: id }));
      },
      play: (next) => setSession(begin(next)),
    });
  const [session, setSession] = useState(() => begin(first));
  useLayoutEffect(() => session.attach(), [session]);
  useEffect(() => worker.stop, [worker]);
  return session;
}

function Opening({ session, seat }: { session: MatchSession; seat: number }): JSX.Element | null {
  const { driver, screen, round, people } = session;
  const { keymap } = session.seats[seat];
  const count = driver.countdown.value;
  const isEarly = useComputed(() => driver.ticks.value < CONTROLS_TICKS).value;
  const isCounted = people.length === 0 || people.includes(seat);
  if (!isCounted || driver.paused.value || driver.places.value) return null;
  const device = deviceOf(round.series.controllers[seat]);
  return (
    <>
      {(count > 0 || isEarly) && (
        <p key={count} class={count > 0 ? 'countdown' : 'countdown countdown-go'} role="timer">
          {count > 0 ? count : t('Go!')}
        </p>
      )}
      {keymap && (count > 0 || isEarly) && (
        <ControlsNote screen={screen} mode={VERSUS} keymap={keymap} device={device} />
      )}
    </>
  );
}

function MatchClock({ driver }: { driver: MatchDriver }): JSX.Element {
  const time = useComputed(() => formatTicks(driver.ticks.value)).value;
  useSignalEffect(() => {
    const isStart = driver.countdown.value === 0;
    if (driver.match.playing && !driver.paused.value) playSound(COUNT_SOUND, { semitones: isStart ? 12 : 0 });
  });
  return (
    <p class="match-clock">
      <Digits text={time} />
    </p>
  );
}

function Overlay({
  session,
  manifest,
  back,
}: {
  session: MatchSession;
  manifest: Manifest;
  back: string;
}): JSX.Element | null {
  const { driver, screen, people } = session;
  const places = driver.places.value;
  const playedOut = usePlayedOut(places !== null, OUTRO_MS);
  const arePeopleOut = useComputed(() => people.every((seat) => driver.seats[seat].status.value.outcome !== 'playing'));
  if (places) return playedOut ? <EndScreen session={session} places={places} back={back} /> : null;
  if (driver.paused.value) {
    return (
      <PauseMenu
        game={manifest.id}
        back={back}
        howToPlay={() => [screen.versus.howToPlay(), screen.howToPlay('versus')]}
        onResume={() => driver.resume()}
        onRestart={() => session.playOn()}
        onDownload={() => downloadMatch(driver.match.replay())}
      />
    );
  }
  if (!arePeopleOut.value || driver.hurried.value) return null;
  const hurry = (): void => {
    driver.hurried.value = true;
  };
  return (
    <Button kind="primary" class="match-hurry" icon={FastForward} onClick={hurry}>
      {t('Skip to the end')}
    </Button>
  );
}

function shownSeats(session: MatchSession): ShownSeat[] {
  const { round, driver } = session;
  const { series } = round;
  const wins = winsAfter(series, driver.teams, driver.places.value);
  return session.seats.map(({ presentation, hub }, seat) => {
    const controller = series.controllers[seat];
    return {
      player: round.referee.seats[seat],
      colour: colourOfTeam(driver.teams[seat]),
      presentation,
      score: { wins: wins[seat], firstTo: series.firstTo },
      takesPointer: hub && (controller === null || controller === 'touch'),
      isTouched: hub && deviceOf(controller) === 'touch',
      cover: <Opening session={session} seat={seat} />,
    };
  });
}

export function MatchPage(props: MatchPageProps): JSX.Element {
  const { manifest, screen } = props;
  const session = useSession(props);
  const { driver, round, people } = session;
  const startClock = useClock(driver);
  const title = titleOfMatch(round.referee.seats);
  const isLadder = people.length === 1 && round.referee.seats.length === 2 && round.series.firstTo === 1;
  const back = addressOf(isLadder ? [manifest.id] : [manifest.id, VERSUS]);
  useTitle(t('{game}: {title}', { game: manifest.title, title }));
  useMusic(screen, driver.seats[people[0] ?? 0]);
  const isIdle = driver.paused.value || driver.places.value !== null;
  return (
    <main class="fullscreen match" tabIndex={-1} onContextMenu={(event) => event.preventDefault()}>
      <TopBar game={manifest.title} title={title} back={back} assisted={false}>
        <MatchClock key={driver} driver={driver} />
        <Button
          keepsFocus
          kind="quiet"
          icon={Pause}
          label={t('Pause')}
          disabled={isIdle}
          onClick={() => session.pause()}
        />
      </TopBar>
      <Boards
        match={driver}
        versus={screen.versus}
        seats={shownSeats(session)}
        own={people.length > 0 ? people : [0]}
        onReady={startClock}
      />
      <Overlay key={session} session={session} manifest={manifest} back={back} />
    </main>
  );
}
