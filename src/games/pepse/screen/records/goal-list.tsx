import { Circle, CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../../ui/text.ts';
import type { GoalProgress } from './logbook.ts';
import './records.css';

export function GoalList({ goals }: { goals: readonly GoalProgress[] }): JSX.Element {
  return (
    <ul class="pepse-goals" aria-label={t('Goals')}>
      {goals.map(({ goal: { id, title, needed }, reached }) => (
        <li key={id} data-met={reached === needed}>
          {reached === needed ? (
            <CircleCheck size={18} role="img" aria-label={t('Met:')} />
          ) : (
            <Circle size={18} aria-hidden="true" />
          )}
          <span>{t(title)}</span>
          {reached > 0 && reached < needed && (
            <small>{t('{reached, number} of {needed, number}', { reached, needed })}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
