// A player's times, pace and faults over their runs.
import { ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { type Measure, TIME } from '../../../../core/measures.ts';
import { msg, verbatim } from '../../../../core/message.ts';
import { KitPage } from '../../../../editor/page.tsx';
import type { PageProps } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { manifestOf } from '../../../../manifests.ts';
import { Chart, type Reading } from '../../../../ui/chart.tsx';
import { useTitle } from '../../../../ui/document-title.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { Empty, Spinner, useLoaded } from '../../../../ui/states.tsx';
import { numberOf, t } from '../../../../ui/text.ts';
import { parseConfig } from '../../rules/config.ts';
import { blocks } from '../../rules/game.ts';
import type { BlocksView } from '../../rules/view.ts';
import { gradeRun, resultsWith, runOf } from './training.ts';

const MODES = ['sprint', 'sprint-20', 'sprint-100', 'dig'];
const MOST_RUNS = 100;

type Graphed = Pick<Measure, 'label' | 'best' | 'format'>;
const hundredths: Graphed['format'] = (value) => verbatim(numberOf(value, 2));

const GRAPHS = {
  time: TIME,
  pace: { label: msg('Pieces/s'), best: 'highest', format: hundredths },
  faults: { label: msg('Faults'), best: 'lowest', format: (faults) => verbatim(String(faults)) },
  keys: { label: msg('Keys/piece'), best: 'lowest', format: hundredths },
} satisfies Record<string, Graphed>;

type Form = Record<keyof typeof GRAPHS, Reading[]>;

/** All but the time is read from the replay, so a run whose replay was deleted has only that. */
async function formIn(mode: string, services: Services): Promise<Form> {
  const form: Form = { time: [], pace: [], faults: [], keys: [] };
  for (const result of (await resultsWith(parseConfig({ mode }), services)).slice(-MOST_RUNS)) {
    const { at, value } = result;
    form.time.push({ at, value });
    const run = await runOf(result, services);
    if (!run) continue;
    form.pace.push({ at, value: ((run.view() as BlocksView).pieces * TICKS_PER_SECOND) / value });
    const { pieces, faults, keysPerPiece } = gradeRun(run);
    if (pieces.length === 0) continue;
    form.faults.push({ at, value: faults });
    form.keys.push({ at, value: keysPerPiece });
  }
  return form;
}

function Graphs({ form }: { form: Form }): JSX.Element {
  if (form.time.length === 0) {
    return (
      <Empty icon={ChartLine} title={t('No results yet')}>
        <p>{t('Each run that earns a result without help becomes a point here.')}</p>
      </Empty>
    );
  }
  const drawn = (Object.keys(GRAPHS) as (keyof Form)[]).filter((name) => form[name].length > 0);
  return (
    <div class="columns">
      {drawn.map((name) => (
        <section key={name} class="panel stack">
          <h2>{t(GRAPHS[name].label)}</h2>
          <Chart readings={form[name]} measure={GRAPHS[name]} />
        </section>
      ))}
    </div>
  );
}

export function FormPage({ services }: PageProps): JSX.Element {
  useTitle(t('Your form in Blocks'));
  const [mode, setMode] = useState(MODES[0]);
  const { value: form } = useLoaded(() => formIn(mode, services), [mode]);
  const modes = manifestOf(blocks.id).modes.filter(({ id }) => MODES.includes(id));
  return (
    <KitPage game={blocks.id} heading={t('Your form in Blocks')}>
      <div class="stack blocks-form">
        <Choices
          label={t('Mode')}
          value={mode}
          onChange={setMode}
          choices={modes.map(({ id, title }) => ({ value: id, label: t(title) }))}
        />
        {form ? <Graphs form={form} /> : <Spinner label={t('Reading your replays')} />}
      </div>
    </KitPage>
  );
}
