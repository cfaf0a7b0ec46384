import { Bot, Lightbulb, Pause, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Manifest, Mode } from '../../core/manifest.ts';
import type { Screen } from '../../engine/screen.ts';
import type { JobWorker } from '../../engine/services.ts';
import { Button } from '../../ui/button.tsx';
import { useTitle } from '../../ui/document-title.ts';
import { GameDisplay } from '../../ui/game-display.tsx';
import { t } from '../../ui/text.ts';
import { useMusic } from '../../ui/use-music.ts';
import { RivalField } from '../challenge/rival.tsx';
import { firstTryOf } from '../challenge/today.ts';
import { lastMode } from '../games.ts';
import { allMessages } from '../language.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { recallPlacing } from '../ranks/placings.ts';
import { addressOf, replaceAddress, route } from '../route.ts';
import { services } from '../services.ts';
import { readAddress } from './address.ts';
import { type Attempt, awaitTicket, latestUnfinished, newAttempt, resume, retryOf } from './attempts.ts';
import { rememberedRun, rememberRun } from './history.ts';
import { Note } from './note.tsx';
import { Overlay } from './overlay.tsx';
import { type PlayPageProps, Session } from './session.ts';
import { titleOf } from './title.ts';
import './play.css';

/** The page's current attempt. Restarting swaps it and keeps the picture and the coach's worker. */
function useSession(page: PlayPageProps, resumed: Attempt | undefined): Session {
  const worker = useRef<JobWorker | undefined>(undefined);
  const { visit } = useMemo(() => route.peek(), []);
  const begin = (attempt: Attempt): Session =>
    new Session(attempt, page, {
      adviser: (view) => {
        worker.current ??= services.startWorker();
        return worker.current.jobs.advise(view);
      },
      onSaved: (id) => {
        // A save can finish after the player has gone to another page.
        if (route.peek().visit === visit) rememberRun(id);
      },
      restart: () => {
        rememberRun('');
        setSession(begin(newAttempt(retryOf(attempt, page.screen.retriesSeed ?? false))));
      },
    });
  const [session, setSession] = useState(() => begin(resumed ?? newAttempt(page.request)));
  useLayoutEffect(() => {
    const detach = session.hub.attach();
    return () => {
      session.close();
      detach();
    };
  }, [session]);
  useEffect(() => () => worker.current?.stop(), []);
  return session;
}

function Tools({ session }: { session: Session }): JSX.Element {
  const { coaching, paused, status } = session.driver;
  const idle = paused.value || status.value.outcome !== 'playing';
  const shared = { keepsFocus: true, kind: 'quiet' } as const;
  return (
    <>
      {session.hasUndo && (
        <Button {...shared} icon={Undo2} label={t('Undo')} disabled={!session.canUndo} onClick={() => session.undo()} />
      )}
      {session.allows('hint') && (
        <Button
          {...shared}
          icon={Lightbulb}
          label={t('Hint')}
          disabled={idle}
          pressed={coaching.mode.value === 'hint'}
          onClick={() => session.toggleCoach('hint')}
        />
      )}
      {session.allows('auto') && (
        <Button
          {...shared}
          icon={Bot}
          label={t('Automatic play')}
          disabled={idle}
          pressed={coaching.mode.value === 'auto'}
          onClick={() => session.toggleCoach('auto')}
        />
      )}
      <Button {...shared} icon={RotateCcw} label={t('Restart')} onClick={() => session.restart()} />
      <Button {...shared} icon={Pause} label={t('Pause')} disabled={idle} onClick={() => session.pause()} />
    </>
  );
}

/** Another tab may begin the day's first try while this one stands untouched. This one is then practice. */
function useOnlyFirstTry(session: Session): void {
  const { run } = session.driver;
  const { start, ranking } = session.attempt;
  const isUntouched = run.playing && run.inputCount === 0 && run.assists.size === 0;
  const isTaken =
    start.kind === 'daily' && ranking && firstTryOf(run.game.id, run.config.mode, start.day) && isUntouched;
  useLayoutEffect(() => {
    if (isTaken) session.restart();
  }, [isTaken, session]);
}

/** They wait for the first picture, so that they take nothing of the line before it. */
function fetchOtherMessages(): void {
  requestAnimationFrame(allMessages);
}

function PlayPage({ resumed, ...page }: PlayPageProps & { resumed: Attempt | undefined }): JSX.Element {
  const { manifest, mode, screen, request } = page;
  const session = useSession(page, resumed);
  const { driver } = session;
  const { start, ranking } = session.attempt;
  const title = start.kind === 'daily' && !ranking ? t('Daily, practice') : t(titleOf(start) ?? mode.title);
  const back = request.back ?? addressOf([manifest.id]);
  useTitle(t('{game}: {title}', { game: manifest.title, title }));
  useOnlyFirstTry(session);
  useMusic(screen, driver);
  useLayoutEffect(() => {
    if (request.address) replaceAddress(request.address);
  }, [request]);
  return (
    <main class="fullscreen" tabIndex={-1} onContextMenu={(event) => event.preventDefault()}>
      <TopBar game={manifest.title} title={title} back={back} assisted={driver.assisted.value}>
        <Tools session={session} />
      </TopBar>
      <GameDisplay
        source={driver}
        presentation={session.presentation}
        note={<Note session={session} />}
        onReady={fetchOtherMessages}
      />
      {start.kind === 'race' && driver.ghost && !screen.drawsGhost && (
        <RivalField ghost={driver.ghost} screen={screen} name={start.rival} measure={mode.measure} />
      )}
      <Overlay key={session} session={session} back={back} />
    </main>
  );
}

export async function playPage(
  manifest: Manifest,
  mode: Mode,
  screen: Screen,
  params: URLSearchParams,
): Promise<JSX.Element> {
  const request = await readAddress(manifest, mode, screen, params);
  const id = rememberedRun() ?? params.get('ended') ?? params.get('run') ?? (await latestUnfinished(request));
  const resumed = id ? await resume(request, id) : undefined;
  if (resumed) await recallPlacing({ player: resumed.player, seed: resumed.run.seed });
  else await awaitTicket(request);
  const isOwnChoice = ['fresh', 'seeded', 'level'].includes(request.start.kind);
  if (isOwnChoice && (!mode.unlisted || mode === manifest.modes[0])) lastMode(manifest).value = mode.id;
  return <PlayPage manifest={manifest} mode={mode} screen={screen} request={request} resumed={resumed} />;
}
