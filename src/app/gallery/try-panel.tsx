import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { deliveries } from '../play/tries.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { LikeButton } from './like-button.tsx';

/** On the end screen of a published level: where the win stands, and the way to like the level. */
export function TryPanel({ level, run, isWon }: { level: string; run: string; isWon: boolean }): JSX.Element | null {
  const delivery = deliveries.value[run];
  const [changes, setChanges] = useState(0);
  const token = currentToken();
  const { value: details } = useLoaded(
    () => callServer('GET /gallery/{id}', { token, params: { id: level } }),
    [level, token, changes],
  );
  if (!isWon) return null;
  return (
    <div class="placing">
      <div class="placing-ranks">
        {delivery?.state === 'taken' && typeof delivery.rank === 'number' && (
          <Button href={addressOf(['gallery', level])}>
            {rich('<b>#{rank, number}</b> on this level', { rank: delivery.rank })}
          </Button>
        )}
        {details?.state === 'shown' && (
          <LikeButton id={level} liked={details.liked} onChanged={() => setChanges(changes + 1)} />
        )}
      </div>
      {delivery?.state === 'waiting' && (
        <p class="muted">{t('The win has not reached the server yet. It will be sent later.')}</p>
      )}
      {delivery?.state === 'refused' && (
        <p class="muted">{t('The server did not take the run. {reason}', { reason: delivery.reason })}</p>
      )}
    </div>
  );
}
