import { ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Manifest } from '../../core/manifest.ts';
import { Chart, type Reading } from '../../ui/chart.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Empty, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { resultsOf } from './bests.ts';
import './progress.css';

export function Progress({ manifest }: { manifest: Manifest }): JSX.Element | null {
  const modes = manifest.modes.filter(({ measure, unlisted, seedIsLevel }) => measure && !unlisted && !seedIsLevel);
  const [chosen, setChosen] = useState<string>();
  const { value: played } = useLoaded(() => Promise.all(modes.map((mode) => resultsOf(manifest, mode))), [manifest]);
  const runsOf = (index: number): Reading[] =>
    (played?.[index] ?? []).flatMap(({ value, at, assists }) =>
      value === null || assists.length > 0 ? [] : [{ value, at }],
    );
  const index = Math.max(
    0,
    modes.findIndex(({ id }, at) => (chosen ? id === chosen : runsOf(at).length > 0)),
  );
  if (modes.length === 0) return null;
  const { id, measure } = modes[index];
  const readings = runsOf(index);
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
      {measure && readings.length > 0 ? (
        <Chart readings={readings} measure={measure} />
      ) : (
        <Empty icon={ChartLine} title={t('No results yet')}>
          <p>{t('Each run that earns a result without help becomes a point here.')}</p>
        </Empty>
      )}
    </section>
  );
}
