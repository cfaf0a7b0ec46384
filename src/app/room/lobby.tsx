import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { COUNT_SOUND, playSound } from '../../engine/audio/sound.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { Invitation } from './invitation.tsx';
import { AddBot } from './menu.tsx';
import { People, playersIn, type RoomProps } from './people.tsx';
import { ReactionButtons } from './reactions.tsx';
import { Rounds } from './rounds.tsx';
import { Who } from './who.tsx';
import './lobby.css';

const PENTATONIC = [0, 2, 4, 7, 9, 12];

/** Each arrival sounds a note higher. */
function useArrivalSound(count: number): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current)
      playSound(COUNT_SOUND, { semitones: PENTATONIC[count % PENTATONIC.length], volume: 0.6 });
    before.current = count;
  }, [count]);
}

export function Lobby({ room, snapshot }: RoomProps): JSX.Element {
  const { length: count } = playersIn(snapshot);
  const canDirect = room.canDirect.value;
  const own = snapshot.members.find(({ id }) => id === room.member.value);
  const missing = snapshot.startWith === null ? 0 : snapshot.startWith - count;
  useArrivalSound(count);
  return (
    <>
      <div class="room-body room-lobby">
        {own && !canDirect ? (
          <section class="welcome">
            <Who player={own} mood="glad" />
            <h1>{t('You are in!')}</h1>
          </section>
        ) : (
          <>
            <h1 class="unseen">{t('Room {code}', { code: room.code })}</h1>
            <Invitation code={room.code} />
          </>
        )}
        <section class="lobby-people">
          <header>
            <h2>{t('{count, plural, =0 {Nobody is here yet} one {# player} other {# players}}', { count })}</h2>
            {canDirect && <AddBot room={room} />}
          </header>
          <People room={room} snapshot={snapshot} />
        </section>
        <Rounds room={room} snapshot={snapshot} />
      </div>
      <footer class="room-foot">
        <ReactionButtons room={room} snapshot={snapshot} />
        {canDirect ? (
          <Button
            kind="primary"
            icon={Play}
            disabled={count === 0 || snapshot.upcoming.length === 0}
            onClick={() => room.send({ type: 'start' })}
          >
            {t('Start')}
          </Button>
        ) : (
          <p class="muted" role="status">
            {missing > 0 ? t('Waiting for {missing} more.', { missing }) : t('Waiting for the host to start.')}
          </p>
        )}
      </footer>
    </>
  );
}
