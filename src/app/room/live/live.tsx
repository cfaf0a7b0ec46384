import { useComputed } from '@preact/signals';
import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { formatTicks } from '../../../core/words.ts';
import { COUNT_SOUND, playSound } from '../../../engine/audio/sound.ts';
import { everyFrame } from '../../../engine/frames.ts';
import { manifestOf } from '../../../manifests.ts';
import type { Snapshot } from '../../../rooms/protocol.ts';
import { placeAmong } from '../../../rooms/standing.ts';
import { Button } from '../../../ui/button.tsx';
import { abandonDialog } from '../../../ui/dialog.tsx';
import { Digits } from '../../../ui/digits.tsx';
import { Problem, Spinner, useLoaded } from '../../../ui/states.tsx';
import { t } from '../../../ui/text.ts';
import { useMusic } from '../../../ui/use-music.ts';
import { loadScreen, themeOf } from '../../games.ts';
import { Standings } from '../standings.tsx';
import { resultOf, titleOfRound } from '../words.ts';
import { MatchBoards } from './match.tsx';
import { RaceBoards } from './race.tsx';
import type { ShownRound } from './shown-round.ts';
import '../../pages/top-bar.css';
import '../../versus/play.css';
import './live.css';

const LAST_SECONDS = 5;
const MOST_COUNTED = 3;

interface LiveProps {
  code: string;
  shown: ShownRound;
  snapshot: Snapshot;
  isBigScreen: boolean;
  /** The room's menu. */
  menu: ComponentChildren;
}

function pointsBySeat({ round }: ShownRound, { members }: Snapshot): number[] {
  return round.start.seats.map(({ member }) => members.find(({ id }) => id === member)?.points ?? 0);
}

function Clock({ shown }: { shown: ShownRound }): JSX.Element {
  const limit = shown.round.start.plan.seconds;
  const passed = Math.max(0, shown.seconds.value);
  const seconds = limit === null ? passed : Math.max(0, limit - passed);
  const isEnding = limit !== null && seconds <= LAST_SECONDS;
  useEffect(() => {
    if (isEnding) playSound(COUNT_SOUND, { semitones: seconds === 0 ? -12 : -5 });
  }, [isEnding, seconds]);
  return (
    <p class="live-clock" role="timer" data-ending={isEnding}>
      <Digits text={formatTicks(seconds * TICKS_PER_SECOND)} />
    </p>
  );
}

/** The countdown, and the end of a race's time. */
function Call({ shown }: { shown: ShownRound }): JSX.Element | null {
  const limit = shown.round.start.plan.seconds ?? Number.POSITIVE_INFINITY;
  const count = useComputed(() =>
    shown.seconds.value > 0 ? null : Math.min(MOST_COUNTED, -shown.seconds.value),
  ).value;
  const isTimeUp = useComputed(() => shown.seconds.value >= limit).value;
  useEffect(() => {
    if (count !== null) playSound(COUNT_SOUND, { semitones: count === 0 ? 12 : 0 });
  }, [count]);
  if (count === null && !isTimeUp) return null;
  return (
    <div class="live-call" data-time-up={isTimeUp}>
      <p key={count} class={count === 0 ? 'countdown countdown-go' : 'countdown'} role="status">
        {isTimeUp ? t('Time!') : count || t('Go!')}
      </p>
    </div>
  );
}

/** A player's place in a race, or how many are left in a battle. */
function Position({ shown }: { shown: ShownRound }): JSX.Element | null {
  const { start, seat } = shown.round;
  const seats = [...start.seats.keys()];
  const text = useComputed(() => {
    if (start.plan.kind === 'battle')
      return t('{count} left', { count: seats.filter((each) => !shown.isDone(each)).length || 1 });
    if (start.plan.kind === 'duels' || seat === null) return '';
    const place = placeAmong(seat, seats, shown.compare);
    return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}', {
      place,
      count: seats.length,
    });
  }).value;
  return text && seats.length > 1 ? <p class="live-position">{text}</p> : null;
}

/** The five who lead a race. In a match, those who are still in, with their points. */
function Leaderboard({ code, shown, snapshot }: Pick<LiveProps, 'code' | 'shown' | 'snapshot'>): JSX.Element {
  const { plan, seats } = shown.round.start;
  const isRace = plan.kind === 'race';
  const isOut = (seat: number): boolean => shown.isDone(seat) && shown.figures.value[seat][4] !== 1;
  const every = [...seats.keys()].filter((seat) => isRace || !isOut(seat));
  const points = pointsBySeat(shown, snapshot);
  const compare = isRace ? shown.compare : (one: number, other: number): number => points[other] - points[one];
  const rows = every.toSorted(compare).map((seat) => ({
    id: seat,
    player: seats[seat],
    place: placeAmong(seat, every, compare),
    figure: isRace ? t(resultOf(plan, shown.standingOf(seat))) : String(points[seat]),
  }));
  return (
    <aside class="live-leaderboard">
      <Standings label={isRace ? t('In the lead') : t('Still in')} rows={rows} />
      <p class="room-code">{t('Room {code}', { code })}</p>
    </aside>
  );
}

/** A round under way, for those who play it and those who watch. */
export function Live({ code, shown, snapshot, isBigScreen, menu }: LiveProps): JSX.Element {
  const { own, round } = shown;
  const { plan, seats } = round.start;
  const { value: screen, error } = useLoaded(() => loadScreen(plan.game), [shown]);
  useLayoutEffect(() => everyFrame('time', () => shown.advance()), [shown]);
  useLayoutEffect(() => abandonDialog, [shown]);
  useMusic(screen, own);
  const points = pointsBySeat(shown, snapshot);
  const byStanding = [...seats.keys()].sort((one, other) => points[other] - points[one]);
  const boards = screen && { shown, screen, isBigScreen };
  const lateNote =
    snapshot.upcoming.length > 1 ? t('You play from the next round') : t('You are watching the last round');
  return (
    <main
      class="fullscreen match live"
      tabIndex={-1}
      data-big={isBigScreen}
      {...themeOf(plan.game)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <header class="top-bar">
        {menu}
        <h1>
          <span class="label">{own || isBigScreen ? manifestOf(plan.game).title : lateNote}</span>{' '}
          <bdi>{t(titleOfRound(plan))}</bdi>
        </h1>
        <Position shown={shown} />
        <Clock shown={shown} />
        {own && plan.retries && (
          <Button keepsFocus kind="quiet" icon={RotateCcw} label={t('Restart')} onClick={() => own.retry()} />
        )}
      </header>
      {!screen &&
        (error ? <Problem title={t('The game cannot be drawn')} error={error} /> : <Spinner label={t('Starting')} />)}
      {boards && plan.kind === 'race' && <RaceBoards {...boards} />}
      {boards && plan.kind !== 'race' && screen.versus && (
        <MatchBoards {...boards} versus={screen.versus} byStanding={byStanding} />
      )}
      {isBigScreen && <Leaderboard code={code} shown={shown} snapshot={snapshot} />}
      <Call shown={shown} />
    </main>
  );
}
