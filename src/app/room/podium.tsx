import { ListOrdered, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound, WIN_SOUND } from '../../engine/audio/sound.ts';
import { Button } from '../../ui/button.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { addressOf } from '../route.ts';
import type { RoomProps } from './people.tsx';
import { ReactionButtons } from './reactions.tsx';
import { rankedMembers } from './round-results.tsx';
import { Who } from './who.tsx';
import './podium.css';

const STEPS = 3;
/** With ties, more than three may have a place on it. */
const MOST_ON_THE_PODIUM = 6;
const CONFETTI = 36;
const WINNER_APPEARS_MS = 1400;

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{ '--own': colourOfTeam(piece), '--across': (piece * 0.618) % 1, '--late': (piece * 0.29) % 1 }}
        />
      ))}
    </div>
  );
}

export function Podium({ room, snapshot }: RoomProps): JSX.Element {
  const ranked = rankedMembers(snapshot.members);
  const best = ranked.filter(({ place }) => place <= STEPS).slice(0, MOST_ON_THE_PODIUM);
  const own = ranked.find(({ id }) => id === room.member.value);
  const winners = ranked.filter(({ place }) => place === 1);
  useEffect(() => playSound(WIN_SOUND, { delay: WINNER_APPEARS_MS }), []);
  return (
    <>
      <Confetti />
      <div class="room-body podium">
        <h1>
          {t('{count, plural, =1 {{name} wins!} other {# share the win!}}', {
            count: winners.length,
            name: winners[0]?.name ?? '',
          })}
        </h1>
        <ol aria-label={t('Podium')}>
          {best.map((member) => (
            <li key={member.id} value={member.place}>
              <Who player={member} mood="glad" />
              <p class="podium-step">
                <b>{member.place}</b> {t('{points, plural, one {# point} other {# points}}', { points: member.points })}
              </p>
            </li>
          ))}
        </ol>
        {own && (
          <p class="podium-own">
            {t(
              'You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {points, plural, one {# point} other {# points}}.',
              { place: own.place, points: own.points },
            )}
          </p>
        )}
      </div>
      <footer class="room-foot">
        <ReactionButtons room={room} snapshot={snapshot} />
        <Button
          icon={ListOrdered}
          href={addressOf(['room', room.code, 'results'], room.role === 'spectator' ? { from: 'screen' } : {})}
        >
          {t('Results and replays')}
        </Button>
        {room.canDirect.value && (
          <Button kind="primary" icon={RotateCcw} onClick={() => room.send({ type: 'start' })}>
            {snapshot.upcoming.length > 0 ? t('Play on') : t('Play again')}
          </Button>
        )}
      </footer>
    </>
  );
}
