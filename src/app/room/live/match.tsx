import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { deviceInHand } from '../../../engine/input/device.ts';
import type { Presentation, SeatLook, VersusScreen } from '../../../engine/screen.ts';
import { Boards, type ShownSeat } from '../../../ui/match/boards.tsx';
import { colourOfTeam } from '../../../ui/match/seat.ts';
import { t } from '../../../ui/text.ts';
import { useDelayed, useOwnControls, useSteadySeats, useWatching } from './hooks.ts';
import type { LiveProps } from './race.tsx';
import type { ShownRound } from './shown-round.ts';

/** A knockout, or a match's end, stays in sight this long. */
const OUTRO_MS = 2500;
const SMALL_BOARDS = { phone: 3, other: 4 };
const BIG_SCREEN_BOARDS = 3;

interface MatchProps extends LiveProps {
  versus: VersusScreen;
  /** The seats in the order of the room's standings. */
  byStanding: readonly number[];
}

function lookOf({ round }: ShownRound, seat: number): SeatLook {
  return { colour: colourOfTeam(round.start.seats[seat].colour), own: (setting) => setting };
}

/** Attacks go round the seats, so a seat's neighbours on both sides are the likeliest to be its target or attacker. */
function neighboursOf(seat: number, seats: readonly number[]): number[] {
  const distance = (other: number): number => {
    const ahead = (other - seat + seats.length) % seats.length;
    return Math.min(ahead, seats.length - ahead + 0.5);
  };
  return seats.filter((other) => other !== seat).sort((one, other) => distance(one) - distance(other));
}

interface GroupProps extends MatchProps {
  group: number;
  /** The own board's, while it is the one in front. */
  played: Presentation | undefined;
}

function Group({ shown, versus, isBigScreen, byStanding, group, played }: GroupProps): JSX.Element {
  const { start, seat: ownSeat } = shown.round;
  const [match, seats] = [shown.matchOf(group), useMemo(() => shown.seatsOf(group), [shown, group])];
  const [followed, setFollowed] = useState<number>();
  const watched = useMemo(
    () => seats.map((seat) => versus.open(shown.runOf(seat), null, lookOf(shown, seat))),
    [match],
  );
  const isPhone = Math.min(window.innerWidth, window.innerHeight) < 500;
  const count = isBigScreen ? BIG_SCREEN_BOARDS : 1 + SMALL_BOARDS[isPhone ? 'phone' : 'other'];
  const front = played && ownSeat !== null ? ownSeat : followed;
  function choose(before: readonly number[]): number[] {
    const order =
      played && ownSeat !== null ? neighboursOf(ownSeat, seats) : byStanding.filter((seat) => seats.includes(seat));
    const candidates = [...new Set([...(front === undefined ? [] : [front]), ...before, ...order])];
    const isOut = (seat: number): number => Number(seat !== (played && ownSeat) && shown.isDone(seat));
    return match.places.peek() && before.length > 0
      ? [...before]
      : candidates.sort((one, other) => isOut(one) - isOut(other)).slice(0, count);
  }
  const chosen = useSteadySeats(choose, OUTRO_MS, front);
  useWatching(shown, chosen);
  const lead = front !== undefined && chosen.includes(front) ? front : chosen.find((seat) => seat !== ownSeat);
  const large = isBigScreen ? chosen : [lead ?? chosen[0]];
  const indexOf = (seat: number): number => start.seats[seat].index;
  const shownSeats = seats.map((seat, index): ShownSeat => {
    const isPlayed = played !== undefined && seat === ownSeat;
    return {
      player: start.seats[seat],
      colour: lookOf(shown, seat).colour,
      presentation: isPlayed ? played : watched[index],
      takesPointer: isPlayed,
      isTouched: isPlayed && deviceInHand.value === 'touch',
    };
  });
  return (
    <Boards
      match={match}
      versus={versus}
      seats={shownSeats}
      own={large.map(indexOf)}
      others={chosen.filter((seat) => !large.includes(seat)).map(indexOf)}
      isMuted={!played}
      onFollow={played ? undefined : (index) => setFollowed(seats[index])}
    />
  );
}

/** The own match while the own board plays, and else one that goes on. */
export function MatchBoards(props: MatchProps): JSX.Element {
  const { shown, screen, versus, byStanding } = props;
  const { start, seat } = shown.round;
  const presentation = useOwnControls(shown, screen, (run, play) => versus.open(run, play, lookOf(shown, seat ?? 0)));
  const isOut = useComputed(
    () => seat === null || (shown.isDone(seat) && shown.figures.value.some(([, , , isDone]) => !isDone)),
  );
  const isWatching = useDelayed(isOut.value, OUTRO_MS);
  function chooseGroup([before]: readonly number[]): number[] {
    const going = byStanding.filter((each) => !shown.isDone(each)).map((each) => start.seats[each].group);
    return [going.includes(before) ? before : (going[0] ?? before ?? 0)];
  }
  const [watchedGroup] = useSteadySeats(chooseGroup, OUTRO_MS, isWatching);
  const group = seat !== null && !isWatching ? start.seats[seat].group : watchedGroup;
  return (
    <>
      <div class={isWatching ? 'live-picture' : undefined}>
        <Group key={`${group} ${isWatching}`} {...props} group={group} played={isWatching ? undefined : presentation} />
      </div>
      {isWatching && seat !== null && (
        <div class="live-banner" role="status">
          <p>
            {shown.figures.value[seat][4] === 1
              ? t('You won! The others are still playing.')
              : t('You are out. The others play on.')}
          </p>
        </div>
      )}
    </>
  );
}
