import { ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Manifest } from '../../core/manifest.ts';
import { beats, type Measure } from '../../core/measures.ts';
import { Choices } from '../../ui/fields.tsx';
import { Empty, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { resultsOf } from './bests.ts';
import './progress.css';

interface Point {
  value: number;
  at: number;
  /** The personal best once this run was over. */
  best: number;
  isRecord: boolean;
}

const MOST_POINTS = 200;

function withBests(runs: readonly { value: number; at: number }[], measure: Measure): Point[] {
  let best: number | undefined;
  return runs.map(({ value, at }) => {
    const isRecord = best === undefined || beats(value, best, measure);
    best = isRecord ? value : (best ?? value);
    return { value, at, best, isRecord };
  });
}

/** Runs go from left to right in the order played, and better is always up. */
function Chart({ points, measure }: { points: readonly Point[]; measure: Measure }): JSX.Element {
  const { best } = points[points.length - 1];
  const worst = points.reduce((most, { value }) => (beats(most, value, measure) ? value : most), best);
  const x = (index: number): number => (points.length === 1 ? 50 : 2 + (96 * index) / (points.length - 1));
  const y = (value: number): number => (best === worst ? 50 : 8 + (84 * (value - best)) / (worst - best));
  const date = ({ at }: Point): string => new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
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

export function Progress({ manifest }: { manifest: Manifest }): JSX.Element | null {
  const modes = manifest.modes.filter(({ measure, unlisted, seedIsLevel }) => measure && !unlisted && !seedIsLevel);
  const [chosen, setChosen] = useState<string>();
  const { value: played } = useLoaded(() => Promise.all(modes.map((mode) => resultsOf(manifest, mode))), [manifest]);
  const runsOf = (index: number): { value: number; at: number }[] =>
    (played?.[index] ?? []).flatMap(({ value, at, assists }) =>
      value === null || assists.length > 0 ? [] : [{ value, at }],
    );
  const index = Math.max(
    0,
    modes.findIndex(({ id }, at) => (chosen ? id === chosen : runsOf(at).length > 0)),
  );
  if (modes.length === 0) return null;
  const { id, measure } = modes[index];
  const points = measure ? withBests(runsOf(index), measure).slice(-MOST_POINTS) : [];
  return (
    <section class="panel stack progress">
      <header>
        <h2>{t('Progress')}</h2>
        {modes.length > 1 && (
          <Choices
            label={t('Progress in')}
            value={id}
            onChange={setChosen}
            choices={modes.map((mode) => ({ value: mode.id, label: t(mode.title) }))}
          />
        )}
      </header>
      {measure && points.length > 0 ? (
        <Chart points={points} measure={measure} />
      ) : (
        <Empty icon={ChartLine} title={t('No results yet')}>
          <p>{t('Each run that earns a result without help becomes a point here.')}</p>
        </Empty>
      )}
    </section>
  );
}
