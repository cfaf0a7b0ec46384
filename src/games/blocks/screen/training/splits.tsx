import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { formatTicks } from '../../../../core/words.ts';
import { Stat } from '../../../../ui/arena.tsx';
import { numberOf, t } from '../../../../ui/text.ts';
import { ROWS_PER_SPLIT } from '../../rules/state.ts';
import './training.css';

interface SplitsProps {
  splits: readonly number[];
  best: readonly number[];
}

function gapOf(ticks: number, best: number): string {
  return `${ticks > best ? '+' : '−'}${numberOf(Math.abs(ticks - best) / TICKS_PER_SECOND, 2)}`;
}

/** Against the best, or by itself where there is none. */
export function LatestSplit({ splits, best }: SplitsProps): JSX.Element {
  const [ticks, rival] = [splits.at(-1), best[splits.length - 1] as number | undefined];
  if (ticks === undefined) return <Stat id="split" label={t('Split')} value="–" />;
  const label = t('At {rows}', { rows: splits.length * ROWS_PER_SPLIT });
  if (rival === undefined) return <Stat id="split" label={label} value={numberOf(ticks / TICKS_PER_SECOND, 2)} />;
  return <Stat id={ticks > rival ? 'split-behind' : 'split-ahead'} label={label} value={gapOf(ticks, rival)} />;
}

export function Splits({ splits, best }: SplitsProps): JSX.Element {
  return (
    <ol class="blocks-splits" aria-label={t('Splits')}>
      {splits.map((ticks, index) => (
        <li key={index}>
          <small>{t('At {rows}', { rows: (index + 1) * ROWS_PER_SPLIT })}</small> {formatTicks(ticks, true)}{' '}
          {index < best.length && <small data-ahead={ticks <= best[index]}>{gapOf(ticks, best[index])}</small>}
        </li>
      ))}
    </ol>
  );
}
