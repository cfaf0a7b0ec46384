import { Ticket } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { acceptInvite } from './joining.ts';

/** `#/invite/CODE`. */
export async function invitePage(code: string): Promise<JSX.Element> {
  await acceptInvite(code);
  return (
    <Shell title={t('Welcome')}>
      <h1 class="unseen">{t('Welcome')}</h1>
      <Empty icon={Ticket} title={t('You have joined this server')}>
        <p>{t('Your runs now enter its rankings, and you can publish levels and open rooms.')}</p>
        <Button kind="primary" href="#/">
          {t('To the games')}
        </Button>
      </Empty>
    </Shell>
  );
}
