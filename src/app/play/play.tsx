import { Bot, Lightbulb, Pause, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playMusic } from '../../stage/audio/music.ts';
import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import { keymapOf } from '../../stage/input/actions.ts';
import type { Screen } from '../../stage/screen.ts';
import type { JobWorker } from '../../stage/services.ts';
import { Theatre } from '../../stage/theatre.tsx';
import { Button } from '../../stage/widgets/button.tsx';
import { RivalField } from '../challenge/rival.tsx';
import { firstTryOf } from '../challenge/today.ts';
import { lastMode } from '../last-mode.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { entrantFor } from '../ranks/entrant.ts';
import { addressOf, replaceAddress, route, useTitle } from '../route.ts';
import { services } from '../services.ts';
import { Curtain } from './curtain.tsx';
import { Note } from './note.tsx';
import { type Attempt, type Billing, findOpening, rememberRun } from './opening.ts';
import { Saver } from './saver.ts';
import { Session } from './session.ts';
import './play.css';

/** The page's current run. Restarting swaps it and keeps the picture and the coach's worker. */
function useSession({ cabinet, mode, screen, opening }: Billing): Session {
  const worker = useRef<JobWorker | undefined>(undefined);
  const { visit } = useMemo(() => route.peek(), []);
  const begin = ({ run, bookmark, ...labels }: Attempt): Session => {
    const entrant = labels.contest && entrantFor(labels.contest, bookmark?.id);
    // A save can finish after the player has gone to another page.
    const onSaved = (id: string): void => {
      if (route.peek().visit === visit) rememberRun(id);
      if (entrant) entrant.runId = id;
    };
    const saver = new Saver(run, labels, onSaved, bookmark);
    return new Session({
      run,
      screen,
      saver,
      entrant,
      keymap: keymapOf(cabinet.id, screen),
      rival: opening.start.rival?.run,
      // Whoever comes into a game that is under way needs a moment to look at it.
      paused: run.playing && (bookmark !== undefined || (run.ticks > 0 && !screen.patient)),
      waitsForPlayer: Boolean((mode.againstClock || opening.start.rival) && run.game.tick && !screen.patient),
      adviser: (view) => {
        worker.current ??= services.startWorker();
        return worker.current.jobs.advise(view);
      },
      restart: () => {
        saver.abandon();
        rememberRun('');
        setSession(begin(opening.newAttempt(screen.retriesSeed ? run.seed : undefined)));
      },
    });
  };
  const [session, setSession] = useState(() => begin(opening.resumed ?? opening.newAttempt()));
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
  const { coaching } = session;
  const idle = session.paused.value || session.status.value.outcome !== 'playing';
  const shared = { keepsFocus: true, kind: 'quiet' } as const;
  return (
    <>
      {session.parts.screen.undoable && (
        <Button {...shared} icon={Undo2} label="Undo" disabled={!session.canUndo} onClick={() => session.undo()} />
      )}
      <Button
        {...shared}
        icon={Lightbulb}
        label="Hint"
        disabled={idle}
        pressed={coaching.mode.value === 'hint'}
        onClick={() => session.toggleCoach('hint')}
      />
      <Button
        {...shared}
        icon={Bot}
        label="Automatic play"
        disabled={idle}
        pressed={coaching.mode.value === 'auto'}
        onClick={() => session.toggleCoach('auto')}
      />
      <Button {...shared} icon={RotateCcw} label="Restart" onClick={() => session.restart()} />
      <Button {...shared} icon={Pause} label="Pause" disabled={idle} onClick={() => session.pause()} />
    </>
  );
}

/** Another tab may begin the day's first try while this one stands untouched. This one is then practice. */
function useOnlyFirstTry({ run, parts }: Session, day: string | undefined): void {
  const isUntouched = run.playing && run.inputCount === 0 && run.assists.size === 0;
  const isTaken = day && parts.entrant && firstTryOf(run.game.id, day) && isUntouched;
  useLayoutEffect(() => {
    if (isTaken) parts.restart();
  }, [isTaken, parts]);
}

function PlayPage(billing: Billing): JSX.Element {
  const { cabinet, mode, screen, opening } = billing;
  const session = useSession(billing);
  const { rival, day, address } = opening.start;
  const title = day && !session.parts.entrant ? 'Daily, practice' : (session.parts.saver.labels.title ?? mode.title);
  const back = opening.start.back ?? addressOf([cabinet.id]);
  useTitle(`${cabinet.title}: ${title}`);
  useOnlyFirstTry(session, day);
  useEffect(() => playMusic(screen.tune), [screen]);
  useLayoutEffect(() => {
    if (address) replaceAddress(address);
  }, [address]);
  return (
    <main class="fullscreen" tabIndex={-1} onContextMenu={(event) => event.preventDefault()}>
      <TopBar game={cabinet.title} title={title} back={back} assisted={session.assisted.value}>
        <Tools session={session} />
      </TopBar>
      <Theatre feed={session} presentation={session.presentation} note={<Note session={session} game={cabinet.id} />} />
      {rival && session.ghost && !screen.drawsGhost && (
        <RivalField ghost={session.ghost} screen={screen} name={rival.name} measure={mode.measure} />
      )}
      <Curtain key={session} session={session} billing={billing} back={back} />
    </main>
  );
}

export async function playPage(
  cabinet: Cabinet,
  mode: Mode,
  screen: Screen,
  params: URLSearchParams,
): Promise<JSX.Element> {
  const opening = await findOpening(cabinet, mode, screen, params);
  const { day, rival, moment } = opening.start;
  if (!(day || rival || moment) && (!mode.unlisted || mode === cabinet.modes[0])) lastMode(cabinet).value = mode.id;
  return <PlayPage cabinet={cabinet} mode={mode} screen={screen} opening={opening} />;
}
