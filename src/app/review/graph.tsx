import type { JSX } from 'preact';
import type { Judged } from '../../runs/review.ts';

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
  const heightOf = ({ loss }: Judged): number => (loss > 0 ? 6 + (74 * Math.log1p(loss)) / tallest : 2);
  const bar = (decision: Judged, index: number): string => `M${index + 0.12} 100v-${heightOf(decision)}h.76V100z`;
  const bars = (wanted: (decision: Judged) => boolean): string =>
    decisions.map((decision, index) => (wanted(decision) ? bar(decision, index) : '')).join('');
  const at = chosen ? decisions.indexOf(chosen) : 0;
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${slots} 100`} preserveAspectRatio="none" aria-hidden="true">
        {chosen && <rect class="graph-chosen" x={at} width={1} height={100} />}
        <path class="graph-sound" d={bars(({ loss }) => loss === 0)} />
        <path class="graph-loss" d={bars(({ loss }) => loss > 0)} />
        <path class="graph-worst" d={bars((decision) => worst.includes(decision))} />
      </svg>
      {worst.map((decision, place) => (
        <span
          key={decision.input}
          class="medal"
          style={{ left: `${((decisions.indexOf(decision) + 0.5) / slots) * 100}%`, bottom: `${heightOf(decision)}%` }}
        >
          {place + 1}
        </span>
      ))}
      <input
        type="range"
        aria-label="Decision"
        min={1}
        max={decisions.length}
        value={at + 1}
        style={{ width: `${(decisions.length / slots) * 100}%` }}
        onInput={({ currentTarget }) => onChoose(decisions[currentTarget.valueAsNumber - 1])}
      />
    </div>
  );
}
