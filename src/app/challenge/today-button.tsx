import { CalendarDays, Check, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { DAILY_MODES } from '../../ranking/daily.ts';
import type { Cabinet } from '../../stage/cabinet.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { homeOf } from '../games.ts';
import { dailyAddress } from './daily-address.ts';
import { firstTryOf, streakOf, today } from './today.ts';

/** Leads to today's challenge, and shows how it went and the streak. */
export function TodayButton({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const { id } = cabinet;
  const { mode } = homeOf(id, DAILY_MODES[id] ?? '');
  const [tried, streak] = [firstTryOf(id, today()), streakOf(id)];
  const result = typeof tried?.value === 'number' && mode.measure?.format(tried.value);
  return (
    <Button class="today" icon={tried ? Check : CalendarDays} href={dailyAddress(id, today())}>
      Today<span class="unseen">'s {cabinet.title}</span>
      {result && <b>{result}</b>}
      {streak > 0 && (
        <span class="today-streak">
          <Flame size={16} role="img" aria-label="Days in a row:" />
          {streak}
        </span>
      )}
    </Button>
  );
}
