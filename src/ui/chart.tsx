import type { JSX } from 'preact';
import { beats, type Measure } from '../core/measures.ts';
import { dateOf, t } from './text.ts';
import './chart.css';

export interface Reading {
  value: number;
  at: number;
}

type Scale = Pick<Measure, 'best' | 'format'>;

interface Point extends Reading {
  /** The personal best once this run was over. */
  best: number;
  isRecord: boolean;
}

const MOST_POINTS = 200;

function withBests(runs: readonly Reading[], measure: Scale): Point[] {
  let best: number | undefined;
  return runs.map(({ value, at }) => {
    const isRecord = best === undefined || beats(value, best, measure);
    best = isRecord ? value : (best ?? value);
    return { value, at, best, isRecord };
  });
}

/** Runs go from left to right in the order played, and better is always up. */
export function Chart({ readings, measure }: { readings: readonly Reading[]; measure: Scale }): JSX.Element {
  const points = withBests(readings, measure).slice(-MOST_POINTS);
  const { best } = points[points.length - 1];
  const worst = points.reduce((most, { value }) => (beats(most, value, measure) ? value : most), best);
  const x = (index: number): number => (points.length === 1 ? 50 : 2 + (96 * index) / (points.length - 1));
  const y = (value: number): number => (best === worst ? 50 : 8 + (84 * (value - best)) / (worst - best));
  const date = ({ at }: Point): string => dateOf(at);
  const steps = points
    .map((point, index) => `${index ? 'H' : 'M'}${x(index)}${index ? 'V' : ' '}${y(point.best)}`)
    .join('');
  return (
    <figure class="chart">
      <div class="chart-values" aria-hidden="true">
        <b>{t(measure.format(best))}</b>
        {worst !== best && <span>{t(measure.format(worst))}</span>}
      </div>
      <div class="chart-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`${steps}H98`} />
        </svg>
        {points.map((point, index) => (
          <span
            key={point.at}
            data-record={point.isRecord}
            title={t('{result}, {date}', { result: measure.format(point.value), date: date(point) })}
            style={{ left: `${x(index)}%`, top: `${y(point.value)}%` }}
          />
        ))}
      </div>
      <figcaption>
        <span>{date(points[0])}</span>
        <span>
          {t('{runs, plural, one {# run} other {# runs}}, best {best}', {
            runs: points.length,
            best: measure.format(best),
          })}
        </span>
        <span>{date(points[points.length - 1])}</span>
      </figcaption>
    </figure>
  );
}
