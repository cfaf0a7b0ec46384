import type { JSX } from 'preact';
import { t } from '../../ui/text.ts';
import { deliveries, type TryDelivery } from '../play/tries.ts';

function remarkOn(delivery: TryDelivery): string {
  switch (delivery.state) {
    case 'sending':
      return t('Handing it in…');
    case 'waiting':
      return t('The server is out of reach. Your work is kept, and will be handed in later.');
    case 'refused':
      return t('It was not handed in. {reason}', { reason: delivery.reason });
    case 'taken':
      return delivery.won ? t('Handed in. This one is done.') : t('Handed in. This one is not done yet.');
  }
}

/** On the end screen of an assignment. */
export function HandedIn({ run }: { run: string }): JSX.Element {
  const delivery = deliveries.value[run];
  return (
    <p class="muted" role="status">
      {delivery && remarkOn(delivery)}
    </p>
  );
}
