import { BadgeCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Judged } from '../../runs/review.ts';
import { t } from '../../ui/text.ts';
import { spread } from './spread.ts';

// In hundredths of the graph's width and height.
const MEDAL_ROOM = 9;
const MEDAL_LINE = 14;

interface GraphProps {
  decisions: readonly Judged[];
  worst: readonly Judged[];
  chosen: Judged | undefined;
  /** The share of the run that has been judged. */
  share: number;
  onChoose(decision: Judged): void;
}

/** A bar for each decision, as tall as its loss. The scale is logarithmic, since one fatal move dwarfs the rest. */
export function Graph({ decisions, worst, chosen, share, onChoose }: GraphProps): JSX.Element {
  const tallest = Math.log1p(worst[0]?.loss ?? 1);
  const slots = Math.max(1, decisions.length / Math.max(share, 0.01));
  const heightOf = ({ loss }: Judged): number => (loss > 0 ? 6 + (58 * Math.log1p(loss)) / tallest : 2);
  const bar = (decision: Judged, index: number): string => `M${index + 0.12} 100v-${heightOf(decision)}h.76V100z`;
  const bars = (wanted: (decision: Judged) => boolean): string =>
    decisions.map((decision, index) => (wanted(decision) ? bar(decision, index) : '')).join('');
  const at = chosen ? decisions.indexOf(chosen) : 0;
  const marked = worst.map((decision) => decisions.indexOf(decision)).sort((one, other) => one - other);
  const lefts = spread(
    marked.map((index) => ((index + 0.5) / slots) * 100),
    MEDAL_ROOM,
  );
  const leader = (index: number, place: number): string =>
    `M${(lefts[place] / 100) * slots} ${MEDAL_LINE}L${index + 0.5} ${100 - heightOf(decisions[index])}`;
  return (
    <figure class="graph-figure">
      <div class="graph">
        <svg viewBox={`0 0 ${slots} 100`} preserveAspectRatio="none" aria-hidden="true">
          {chosen && <rect class="graph-chosen" x={at} width={1} height={100} />}
          <path class="graph-sound" d={bars(({ loss }) => loss === 0)} />
          <path class="graph-loss" d={bars(({ loss }) => loss > 0)} />
          <path class="graph-worst" d={bars((decision) => worst.includes(decision))} />
          <path class="graph-leader" d={marked.map(leader).join('')} />
        </svg>
        {share === 1 && worst.length === 0 && (
          <strong class="graph-flawless">
            <BadgeCheck size={22} aria-hidden="true" /> {t('No costly moves')}
          </strong>
        )}
        {marked.map((index, place) => (
          <span key={index} class="medal" style={{ left: `${lefts[place]}%`, top: `${MEDAL_LINE}%` }}>
            {worst.indexOf(decisions[index]) + 1}
          </span>
        ))}
        <input
          type="range"
          aria-label={t('Decision')}
          min={1}
          max={decisions.length}
          value={at + 1}
          style={{ width: `${(decisions.length / slots) * 100}%` }}
          onInput={({ currentTarget }) => onChoose(decisions[currentTarget.valueAsNumber - 1])}
        />
      </div>
      <figcaption>
        <span>{t('Cost of each move')}</span>
        <span class="graph-key graph-sound">{t('Good')}</span>
        <span class="graph-key graph-loss">{t('Costly')}</span>
        <span class="graph-key graph-worst">{t('Worst')}</span>
      </figcaption>
    </figure>
  );
}
