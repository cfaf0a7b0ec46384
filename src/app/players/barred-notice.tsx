import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { currentPlayer, nameOf } from './players.ts';

export function BarredNotice({ onJoinAgain }: { onJoinAgain(): void }): JSX.Element | null {
  const player = currentPlayer();
  const name = nameOf(player);
  if (!player.barred) return null;
  return (
    <div class="update-offer" role="status">
      {player.barred === 'banned' ? (
        <p>{t('The host has banned {name} from this server. The games still play on this device.', { name })}</p>
      ) : (
        <>
          <p>{t('The host has removed {name} from this server. The games still play on this device.', { name })}</p>
          <Button onClick={onJoinAgain}>{t('Join again')}</Button>
        </>
      )}
    </div>
  );
}
