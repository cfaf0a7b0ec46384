import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { playMusic } from '../../engine/audio/music.ts';
import { deviceInHand } from '../../engine/input/device.ts';
import { useTitle } from '../../ui/document-title.ts';
import { Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { currentPlayer } from '../players/players.ts';
import { Briefing } from './briefing.tsx';
import { RoomConnection } from './connection.ts';
import { Door } from './door.tsx';
import { Live } from './live/live.tsx';
import { Lobby } from './lobby.tsx';
import { RoomMenu } from './menu.tsx';
import type { RoomProps } from './people.tsx';
import { Podium } from './podium.tsx';
import { RisingReactions } from './reactions.tsx';
import { RoundResults } from './round-results.tsx';
import { Who } from './who.tsx';
import './room.css';

/** A phone that locks between two rounds loses its line. Only https has the means to keep it awake. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      lock?.then((held) => held?.release());
    };
  }, []);
}

const loadSongs = (): Promise<typeof import('./songs.ts')> => import('./songs.ts');

/** Phones keep quiet between rounds, since a roomful of them would never be in time. */
function useRoomMusic({ phase }: RoomProps['snapshot'], isBetweenRounds: boolean, isBigScreen: boolean): void {
  const name = phase === 'podium' ? 'PODIUM' : phase === 'briefing' ? 'COUNTDOWN' : 'LOBBY';
  const plays = isBetweenRounds && (isBigScreen || deviceInHand.value !== 'touch');
  useEffect(() => (plays ? playMusic(async () => (await loadSongs())[name]) : undefined), [plays, name]);
}

function Notice({ room, snapshot }: RoomProps): JSX.Element | null {
  const state = room.state.value;
  const texts = [
    state.kind === 'reconnecting' &&
      (state.cause instanceof Error && state.cause.message
        ? t('Reconnecting. {cause}', { cause: causeOf(state.cause) })
        : t('The line has dropped. Reconnecting…')),
    room.round.value?.isWaitingForServer.value && t('Waiting for the server…'),
    snapshot.notice === 'voided' &&
      t('The server stopped during the round, so it is played again. No points were lost.'),
    snapshot.notice === 'saving' && t('The results are shown once the database has stored them.'),
  ];
  const text = texts.find(Boolean);
  return text ? (
    <p class="room-notice" role="alert">
      {text}
    </p>
  ) : null;
}

function Between({ room, snapshot }: RoomProps): JSX.Element {
  const { phase, upcoming, last, played } = snapshot;
  const props = { room, snapshot };
  if (phase === 'lobby') return <Lobby {...props} />;
  if (phase === 'podium') return <Podium {...props} />;
  if (phase === 'results' && last) return <RoundResults key={last.number} {...props} result={last} />;
  if (phase === 'briefing' && upcoming[0])
    return <Briefing key={`${played} ${upcoming.length}`} {...props} plan={upcoming[0]} />;
  return <Spinner label={t('Starting')} />;
}

function Inside({ room, snapshot }: RoomProps): JSX.Element {
  const shown = room.round.value;
  const isBigScreen = room.role === 'spectator';
  const own = snapshot.members.find(({ id }) => id === room.member.value);
  const menu = <RoomMenu room={room} snapshot={snapshot} />;
  useTitle(t('Room {code}', { code: room.code }));
  useWakeLock();
  useRoomMusic(snapshot, !shown, isBigScreen);
  // The games load while people gather, and so hold up no round on a slow line.
  const games = [...new Set(snapshot.upcoming.map(({ game }) => game))];
  useLoaded(() => Promise.all(games.map((game) => room.load(game))), [games.join()]);
  return (
    <>
      {shown ? (
        <Live
          key={shown}
          code={room.code}
          shown={shown}
          snapshot={snapshot}
          isBigScreen={isBigScreen || own?.plays === false}
          menu={menu}
        />
      ) : (
        <main class="room" data-big={isBigScreen} data-phase={snapshot.phase} tabIndex={-1}>
          <header class="room-head">
            {menu}
            <p class="room-code">{t('Room {code}', { code: room.code })}</p>
            {own && <Who player={own} />}
          </header>
          <Between room={room} snapshot={snapshot} />
        </main>
      )}
      {(!shown || isBigScreen) && <RisingReactions room={room} snapshot={snapshot} />}
      <Notice room={room} snapshot={snapshot} />
    </>
  );
}

export function RoomPage({ code, role }: Pick<RoomConnection, 'code' | 'role'>): JSX.Element {
  const room = useMemo(() => new RoomConnection(code, role), [code, role]);
  useLayoutEffect(() => {
    room.connect(currentPlayer().name ?? undefined);
    return () => room.close();
  }, [room]);
  const [state, snapshot] = [room.state.value, room.snapshot.value];
  if (state.kind === 'refused') return <Door room={room} code={state.code} reason={state.reason} />;
  if (snapshot) return <Inside room={room} snapshot={snapshot} />;
  return (
    <Shell title={t('Room {code}', { code })}>
      <Spinner label={t('Joining')} />
      {state.kind === 'reconnecting' && state.cause instanceof Error && (
        <p class="room-notice" role="alert">
          {t(causeOf(state.cause))}
        </p>
      )}
    </Shell>
  );
}
