import { ArrowRight, Download, Film, GraduationCap, LogOut, RotateCcw, Share2, Trophy, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Outcome } from '../../core/game.ts';
import type { Measure } from '../../stage/cabinet.ts';
import { slotOf } from '../../stage/services.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { useLoaded } from '../../stage/widgets/states.tsx';
import { type RaceOutcome, RaceResult, raceOutcome } from '../challenge/rival.tsx';
import { shareChallenge, shareDaily } from '../challenge/share.ts';
import { beats, bestValue, listResults } from '../device/results.ts';
import { NameQuestion } from '../ranks/name-question.tsx';
import { Placing } from '../ranks/placing.tsx';
import { currentPlayer, playerWithId } from '../ranks/players.ts';
import { downloadReplay } from '../replays/files.ts';
import { goWith } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { addressOfEnding, type Billing } from './opening.ts';
import type { Session } from './session.ts';

const HEADLINES: Record<Outcome | RaceOutcome, string> = {
  won: 'You win!',
  lost: 'Game over!',
  ended: 'Finished!',
  beaten: 'Beaten!',
  drawn: 'A draw!',
  playing: '',
};

async function bestBefore({ run, parts }: Session, measure: Measure): Promise<number | null> {
  await parts.saver.settle();
  const slot = slotOf(run.config);
  const results = await listResults(run.game.id);
  const others = results.filter(
    ({ id, rules, ...result }) => result.slot === slot && rules === run.game.rules && id !== parts.saver.id,
  );
  return bestValue(others, measure);
}

function Standing({ session, measure }: { session: Session; measure: Measure }): JSX.Element {
  const { value } = session.status.value;
  const { value: best } = useLoaded(() => bestBefore(session, measure), [session]);
  const assisted = session.assisted.value;
  const isStarless = session.run.assists.has('auto') && session.config.mode === 'level';
  const isRecord = best !== undefined && value !== null && !assisted && (best === null || beats(value, best, measure));
  return (
    <div class="result">
      {value !== null && (
        <p>
          <span class="label">{measure.label}</span>
          <strong class="result-value">{measure.format(value)}</strong>
        </p>
      )}
      <p class="result-best">
        {isRecord && (
          <span class="badge">
            <Trophy size={15} aria-hidden="true" /> New personal best
          </span>
        )}
        {typeof best === 'number' && <span>{`${isRecord ? 'Before' : 'Personal best'}: ${measure.format(best)}`}</span>}
        {assisted && value !== null && (
          <span>{isStarless ? 'Automatic play earns no records or stars.' : 'Assisted runs set no records.'}</span>
        )}
      </p>
    </div>
  );
}

export function EndScreen({
  session,
  billing,
  back,
}: {
  session: Session;
  billing: Billing;
  back: string;
}): JSX.Element {
  const { mode, screen, opening } = billing;
  const { outcome, reason, value } = session.status.value;
  const { run, parts } = session;
  const { rival, day } = opening.start;
  const { title } = parts.saver.labels;
  const look = (...page: string[]): void =>
    goWith(
      { id: parts.saver.id, run, title, back: addressOfEnding(parts.saver.id) },
      addressOf(['replays', parts.saver.id, ...page]),
    );
  function share(): void {
    const delivery = parts.entrant?.delivery.value;
    if (day) shareDaily(run, day);
    else
      shareChallenge(
        run,
        currentPlayer().name,
        delivery !== 'sending' && delivery?.state === 'entered' ? delivery.id : undefined,
      );
  }
  const verdict = rival && mode.measure && value !== null ? raceOutcome(value, rival, mode.measure) : outcome;
  const buttons = useRef<HTMLDivElement>(null);
  const focusMainButton = (): void => buttons.current?.querySelector<HTMLElement>('.button-primary')?.focus();
  const next = outcome === 'won' ? opening.start.next : undefined;
  return (
    <>
      <div class="curtain-head" data-outcome={verdict}>
        <h2>{HEADLINES[verdict]}</h2>
        <p class="muted" role="alert">
          {reason}
        </p>
        {mode.measure && <Standing session={session} measure={mode.measure} />}
        {rival && mode.measure && <RaceResult rival={rival} value={value} measure={mode.measure} />}
        {day && parts.entrant && (
          <p class="muted">
            {session.assisted.value ? 'That was today’s try.' : 'That was the try that counts today.'} Later ones are
            practice.
          </p>
        )}
        <div class="curtain-summary" data-starless={run.assists.has('auto')}>
          {screen.summary?.(session)}
        </div>
        {session.parts.entrant && <Placing entrant={session.parts.entrant} />}
        <NameQuestion
          player={parts.entrant ? playerWithId(parts.entrant.contest.player) : currentPlayer()}
          ranked={parts.entrant?.entered.value ?? false}
          onNamed={focusMainButton}
        />
      </div>
      <div ref={buttons} class="curtain-buttons">
        {next && (
          <Button kind="primary" icon={ArrowRight} href={next.href}>
            {next.label}
          </Button>
        )}
        <Button kind={next ? 'plain' : 'primary'} icon={RotateCcw} onClick={() => session.restart()}>
          Retry
        </Button>
        {session.canUndo && (
          <Button icon={Undo2} onClick={() => session.undo()}>
            Undo
          </Button>
        )}
        <Button icon={Film} onClick={() => look()}>
          Watch
        </Button>
        <Button icon={GraduationCap} onClick={() => look('review')}>
          Review
        </Button>
        <Button icon={Share2} onClick={share}>
          Share
        </Button>
        <Button icon={Download} onClick={() => downloadReplay(session.run.replay())}>
          Download
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          Leave
        </Button>
      </div>
    </>
  );
}
