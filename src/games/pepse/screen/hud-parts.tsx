// What the numbers and notices of all modes share.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Gauge, Stat } from '../../../ui/arena.tsx';
import { t } from '../../../ui/text.ts';
import { BEST_CHAIN, FULL_ENERGY } from '../rules/body.ts';
import { LOW_ENERGY } from './guides.ts';
import type { Announcer } from './records/announcer.ts';
import './hud.css';

const ANNOUNCEMENT_MS = 3200;

export function EnergyStat({ energy }: { energy: number }): JSX.Element {
  return (
    <Stat id="energy" label={t('Energy')} value={energy}>
      <Gauge share={energy / FULL_ENERGY} low={energy < LOW_ENERGY} />
    </Stat>
  );
}

export function ChainStat({ chain }: { chain: number }): JSX.Element {
  return (
    <Stat id="chain" label={t('Chain')} value={chain}>
      <span class="pepse-chain" aria-hidden="true">
        {Array.from({ length: BEST_CHAIN }, (_, link) => (
          <i key={link} data-lit={link < chain} />
        ))}
      </span>
    </Stat>
  );
}

export function Announcements({ announcer }: { announcer: Announcer }): JSX.Element {
  const [shown] = announcer.queue.value;
  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => announcer.dismiss(), ANNOUNCEMENT_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="pepse-announcement" role="status">
      {shown && (
        <p key={shown}>
          <small>{t(shown.label)}</small> <b>{t(shown.title)}</b> {shown.detail && <span>{t(shown.detail)}</span>}
        </p>
      )}
    </div>
  );
}
