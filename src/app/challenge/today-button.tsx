import { CalendarDays, Check, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Manifest, Mode } from '../../core/manifest.ts';
import { dailyModes } from '../../ranking/daily.ts';
import { Button } from '../../ui/button.tsx';
import { rich, t } from '../../ui/text.ts';
import { addressOf } from '../route.ts';
import { firstTryOf, streakOf, today } from './today.ts';

/** Leads to today's challenge in a mode, and shows how it went and the streak. */
export function TodayButton({ manifest, mode }: { manifest: Manifest; mode: Mode }): JSX.Element {
  const { id } = manifest;
  const [tried, streak] = [firstTryOf(id, mode.id, today()), streakOf(id, mode.id)];
  const result = typeof tried?.value === 'number' && mode.measure?.format(tried.value);
  const names = { game: manifest.title, mode: t(mode.title) };
  return (
    <Button class="today" icon={tried ? Check : CalendarDays} href={addressOf([id, mode.id], { day: today() })}>
      {dailyModes(manifest).length === 1
        ? rich("Today<unseen>'s {game}</unseen>", { game: names.game })
        : rich("Today's {mode}<unseen> in {game}</unseen>", names)}
      {result && <b>{t(result)}</b>}
      {streak > 0 && (
        <span class="today-streak">
          <Flame size={16} role="img" aria-label={t('Days in a row:')} />
          {streak}
        </span>
      )}
    </Button>
  );
}
