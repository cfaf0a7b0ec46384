import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { currentToken } from '../players/players.ts';
import { callServer } from '../server.ts';

/** How to get into a room: its code, and a link that other devices can reach. */
export function Invitation({ code }: { code: string }): JSX.Element {
  const { value: room } = useLoaded(
    () => callServer('GET /rooms/{code}', { token: currentToken(), params: { code } }),
    [code],
  );
  const address = room?.link.replace(/^https?:\/\/|\/?#.*/g, '');
  return (
    <section class="invitation" aria-label={t('How to join')}>
      {room && !room.isLinkLocal && <QrCode text={room.link} />}
      <div class="invitation-words">
        <p class="muted">
          {address && !room?.isLinkLocal ? rich('Go to <b>{address}</b> and type', { address }) : t('Room code')}
        </p>
        <p class="invitation-code">{code}</p>
        {room && (
          <Button
            kind="quiet"
            icon={Copy}
            onClick={() => showLink(t('Invite'), t('Whoever has it can join.'), room.link)}
          >
            {t('Link')}
          </Button>
        )}
      </div>
      {room?.isLinkLocal && (
        <p class="invitation-warning" role="note">
          {rich(
            'Only this computer can reach the server. For phones, stop it and run <b>{command}</b>. The room will still be here.',
            { command: 'npm start -- --host 0.0.0.0' },
          )}
        </p>
      )}
    </section>
  );
}
