import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { manifestOf } from '../../manifests.ts';
import type { RoundResult, ShownMember, Snapshot } from '../../rooms/protocol.ts';
import { byPoints, placeAmong } from '../../rooms/standing.ts';
import { t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import type { RoomProps } from './people.tsx';
import { Standings, type StandingsRow } from './standings.tsx';
import { Wait } from './wait.tsx';
import { resultOf, titleOfRound } from './words.ts';

/** The standings are first shown as they were, so that the overtaking is seen. */
const BEFORE_MS = 1500;

/** Those who play or have points, best first. */
export function rankedMembers(members: readonly ShownMember[]): (ShownMember & { place: number })[] {
  const ranked = members.filter(({ plays, presence, points }) => points > 0 || (plays && presence !== 'left'));
  return ranked.toSorted(byPoints).map((member) => ({ ...member, place: placeAmong(member, ranked, byPoints) }));
}

function placesIn({ members }: Snapshot, { plan, places }: RoundResult): StandingsRow[] {
  return places.flatMap((placing) => {
    const member = members.find(({ id }) => id === placing.member);
    return member ? [{ id: member.id, player: member, place: placing.place, figure: t(resultOf(plan, placing)) }] : [];
  });
}

export function RoundResults({ room, snapshot, result }: RoomProps & { result: RoundResult }): JSX.Element {
  const [isCounted, setCounted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setCounted, BEFORE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const own = room.member.value;
  const gainOf = (id: number): number | undefined => result.places.find(({ member }) => member === id)?.points;
  const members = snapshot.members.map((member) => ({
    ...member,
    points: member.points - (isCounted ? 0 : (gainOf(member.id) ?? 0)),
  }));
  const standings = rankedMembers(members).map((member) => {
    const { id, place, points } = member;
    return { id, player: member, place, figure: String(points), gain: isCounted ? gainOf(id) : undefined };
  });
  return (
    <>
      <div class="room-body round-results" {...themeOf(result.plan.game)}>
        <h1>
          {manifestOf(result.plan.game).title} <bdi>{t(titleOfRound(result.plan))}</bdi>
        </h1>
        <Standings label={t('This round')} rows={placesIn(snapshot, result)} own={own} />
        <Standings label={t('Standings')} rows={standings} own={own} />
      </div>
      <Wait room={room} snapshot={snapshot} />
    </>
  );
}
