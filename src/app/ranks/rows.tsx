import { FileInput, Play, ShieldCheck, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Entry } from '../../ranking/page.ts';
import { Button } from '../../ui/button.tsx';
import { dateOf, numberOf, t } from '../../ui/text.ts';
import './page.css';

interface RowsProps {
  entries: readonly Entry[];
  valueLabel: string;
  format(value: number): string;
  /** What an entry that was played says of itself. */
  played: string;
  /** Undefined for one that cannot be watched. */
  watchAddress(entry: Entry): string | undefined;
  mayDelete?(entry: Entry): boolean;
  onDelete?(entry: Entry): void;
}

const PODIUM = 3;

export function Rows({
  entries,
  valueLabel,
  format,
  played,
  watchAddress,
  mayDelete,
  onDelete,
}: RowsProps): JSX.Element {
  return (
    <table class="rank-table">
      <thead>
        <tr class="label">
          <th scope="col">{t('Rank')}</th>
          <th scope="col">{t('Name')}</th>
          <th scope="col">{valueLabel}</th>
          <th scope="col">
            <span class="unseen">{t('Actions')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const Mark = entry.imported ? FileInput : ShieldCheck;
          return (
            <tr key={entry.id} data-mine={entry.mine}>
              <td>
                <span class="rank" data-podium={entry.rank <= PODIUM ? entry.rank : undefined}>
                  {numberOf(entry.rank)}
                </span>
              </td>
              <td class="rank-name">
                <bdi>{entry.name}</bdi> {entry.mine && <span class="badge">{t('You')}</span>}
                <small>
                  <Mark size={13} aria-hidden="true" /> {entry.imported ? t('imported') : played}
                  <span class="rank-date"> · {dateOf(entry.at)}</span>
                </small>
              </td>
              <td class="rank-value">{format(entry.value)}</td>
              <td class="rank-actions">
                {mayDelete?.(entry) && (
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={t('Delete rank {rank}', { rank: entry.rank })}
                    onClick={() => onDelete?.(entry)}
                  />
                )}
                {!entry.imported && watchAddress(entry) && (
                  <Button icon={Play} label={t('Watch rank {rank}', { rank: entry.rank })} href={watchAddress(entry)} />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
