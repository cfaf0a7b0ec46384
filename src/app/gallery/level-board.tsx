import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../../core/errors.ts';
import { findMode } from '../../manifests.ts';
import { Empty, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { deliveries } from '../play/tries.ts';
import { currentToken } from '../players/players.ts';
import { Rows } from '../ranks/rows.tsx';
import { winRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { type Card, formatValue } from './card.tsx';

export function LevelBoard({ card, mayWatch }: { card: Card; mayWatch: boolean }): JSX.Element {
  const token = currentToken();
  const { value, error } = useLoaded(
    () => callServer('GET /levels/{id}/wins', { token, params: { id: card.id } }),
    [card.id, token, deliveries.value],
  );
  const wins = value?.wins ?? [];
  const label = findMode(card.game, 'level')?.measure?.label;
  return (
    <section class="panel stack rank-panel">
      <h2>{t('Best wins')}</h2>
      {error !== undefined && <p role="alert">{t(causeOf(error))}</p>}
      {value?.wins.length === 0 && (
        <Empty icon={Trophy} title={t('The first place is free')}>
          <p>{t('Win it without help, and you appear here.')}</p>
        </Empty>
      )}
      {wins.length > 0 && (
        <Rows
          entries={wins.map((win, id) => ({ ...win, id, imported: false }))}
          valueLabel={label ? t(label) : ''}
          format={(result) => formatValue(card, result)}
          played={t('replay verified')}
          watchAddress={({ id }) => (mayWatch ? addressOf(['replays', winRunId(card.id, wins[id].player)]) : undefined)}
        />
      )}
      {wins.length > 0 && !mayWatch && <p class="muted">{t('The replays open once you have won it without help.')}</p>}
    </section>
  );
}
