import { ArrowRight, Download, Film, GraduationCap, LogOut, RotateCcw, Share2, Trophy, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Outcome } from '../../core/game.ts';
import { beats, type Measure } from '../../core/measures.ts';
import { type Message, msg } from '../../core/message.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { type RaceOutcome, RaceResult, raceOutcome } from '../challenge/rival.tsx';
import { shareChallenge, shareDaily } from '../challenge/share.ts';
import { HandedIn } from '../class/handed-in.tsx';
import { bestValue, comparable, listResults } from '../device/results.ts';
import { TryPanel } from '../gallery/try-panel.tsx';
import { NameQuestion } from '../players/name-question.tsx';
import { playerWithId } from '../players/players.ts';
import { PlacingPanel } from '../ranks/placing-panel.tsx';
import { type Placing, placingOf } from '../ranks/placings.ts';
import { earnedValue } from '../ranks/submission.ts';
import { downloadReplay } from '../replays/download.ts';
import { goWith } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { addressOfEnding } from './history.ts';
import type { Session } from './session.ts';
import { titleOf } from './title.ts';

const HEADLINES: Record<Exclude<Outcome, 'playing'> | RaceOutcome, Message> = {
  won: msg('You win!'),
  lost: msg('Game over!'),
  ended: msg('Finished!'),
  beaten: msg('Beaten!'),
  drawn: msg('A draw!'),
};

async function bestBefore({ driver: { run }, saver }: Session, measure: Measure): Promise<number | null> {
  await saver.settle();
  const others = (await listResults(run.game.id)).filter(({ id }) => id !== saver.id);
  return bestValue(comparable(others, run), measure);
}

function Standing({ session, measure }: { session: Session; measure: Measure }): JSX.Element {
  const { run, status } = session.driver;
  const { value } = status.value;
  const { value: best } = useLoaded(() => bestBefore(session, measure), [session]);
  const assisted = session.driver.assisted.value;
  const isStarless = run.assists.has('auto') && run.config.mode === 'level';
  const isRecord = best !== undefined && value !== null && !assisted && (best === null || beats(value, best, measure));
  const former = typeof best === 'number' && { best: measure.format(best) };
  return (
    <div class="result">
      {value !== null && (
        <p>
          <span class="label">{t(measure.label)}</span>
          <strong class="result-value">{t(measure.format(value))}</strong>
        </p>
      )}
      <p class="result-best">
        {isRecord && (
          <span class="badge">
            <Trophy size={15} aria-hidden="true" /> {t('New personal best')}
          </span>
        )}
        {former && <span>{isRecord ? t('Before: {best}', former) : t('Personal best: {best}', former)}</span>}
        {assisted && value !== null && (
          <span>
            {isStarless ? t('Automatic play earns no records or stars.') : t('Assisted runs set no records.')}
          </span>
        )}
      </p>
    </div>
  );
}

function placingIn({ attempt, driver: { run } }: Session): Placing | undefined {
  return attempt.ranking && earnedValue(run) !== null
    ? placingOf({ player: attempt.player, seed: run.seed })
    : undefined;
}

function Verdict({ session, onNamed }: { session: Session; onNamed(): void }): JSX.Element {
  const { driver, page, attempt } = session;
  const { start, ranking, player } = attempt;
  const { measure } = page.mode;
  const { outcome, message, value } = driver.status.value;
  const ghost = driver.ghost?.whole;
  const verdict = ghost && measure && value !== null ? raceOutcome(value, ghost, measure) : outcome;
  const placing = placingIn(session);
  return (
    <div class="overlay-head" data-outcome={verdict}>
      <h2>{verdict !== 'playing' && t(HEADLINES[verdict])}</h2>
      <p class="muted" role="alert">
        {message && t(message)}
      </p>
      {measure && <Standing session={session} measure={measure} />}
      {start.kind === 'race' && ghost && measure && (
        <RaceResult ghost={ghost} name={start.rival} value={value} measure={measure} />
      )}
      {ranking?.daily && (
        <p class="muted">
          {driver.assisted.value
            ? t('That was today’s try. Later ones are practice.')
            : t('That was the try that counts today. Later ones are practice.')}
        </p>
      )}
      <div class="overlay-summary" data-starless={driver.run.assists.has('auto')}>
        {page.screen.summary?.(driver)}
      </div>
      {ranking?.board && placing && <PlacingPanel board={ranking.board} player={player} placing={placing} />}
      {start.kind === 'published' && <TryPanel level={start.id} run={session.saver.id} isWon={outcome === 'won'} />}
      {start.kind === 'assignment' && <HandedIn run={session.saver.id} />}
      <NameQuestion
        player={playerWithId(player)}
        ranked={placing !== undefined || (start.kind === 'published' && outcome === 'won')}
        onNamed={onNamed}
      />
    </div>
  );
}

function share(session: Session): void {
  const { start, player } = session.attempt;
  const { run } = session.driver;
  const delivery = placingIn(session)?.delivery;
  const entry = delivery?.state === 'entered' ? delivery.id : undefined;
  if (start.kind === 'daily') shareDaily(run, start.day);
  else shareChallenge(run, playerWithId(player), entry);
}

export function EndScreen({ session, back }: { session: Session; back: string }): JSX.Element {
  const { driver, saver } = session;
  const { run } = driver;
  const title = titleOf(session.attempt.start);
  const look = (...page: string[]): void =>
    goWith({ id: saver.id, run, title, back: addressOfEnding(saver.id) }, addressOf(['replays', saver.id, ...page]));
  const buttons = useRef<HTMLDivElement>(null);
  const focusMainButton = (): void => buttons.current?.querySelector<HTMLElement>('.button-primary')?.focus();
  const next = driver.status.value.outcome === 'won' ? session.page.request.next : undefined;
  return (
    <>
      <Verdict session={session} onNamed={focusMainButton} />
      <div ref={buttons} class="overlay-buttons">
        {next && (
          <Button kind="primary" icon={ArrowRight} href={next.href}>
            {t(next.label)}
          </Button>
        )}
        <Button kind={next ? 'plain' : 'primary'} icon={RotateCcw} onClick={() => session.restart()}>
          {t('Retry')}
        </Button>
        {session.canUndo && (
          <Button icon={Undo2} onClick={() => session.undo()}>
            {t('Undo')}
          </Button>
        )}
        {/* A review shows the coach's moves, as a hint would. */}
        {session.allows('hint') && (
          <>
            <Button icon={Film} onClick={() => look()}>
              {t('Watch')}
            </Button>
            <Button icon={GraduationCap} onClick={() => look('review')}>
              {t('Review')}
            </Button>
            <Button icon={Share2} onClick={() => share(session)}>
              {t('Share')}
            </Button>
          </>
        )}
        <Button icon={Download} onClick={() => downloadReplay(run.replay())}>
          {t('Download')}
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          {t('Leave')}
        </Button>
      </div>
    </>
  );
}
