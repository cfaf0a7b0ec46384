import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { ShownRun } from '../../../engine/screen.ts';
import { Gauge, Stat } from '../../../ui/arena.tsx';
import { numberOf, rich, t } from '../../../ui/text.ts';
import { KIND_NAMES } from '../rules/kinds.ts';
import type { BubblesView } from '../rules/state.ts';
import { LONGEST_STREAK } from '../rules/survival.ts';
import { freeRows } from './survival-gauges.ts';
import type { BubblesTypes } from './types.ts';

const SHOTS_TO_LEARN = 16;

export function SurvivalStats({ run }: { run: ShownRun<BubblesTypes> }): JSX.Element {
  // The view is new at every tick, and these change far less often.
  const score = useComputed(() => run.view.value.score).value;
  const streak = useComputed(() => run.view.value.streak).value;
  const rowIn = useComputed(() => run.view.value.rowIn ?? 0).value;
  const share = useComputed(() => run.view.value.pressure / (run.view.value.pressureLimit ?? 1)).value;
  const queue = useComputed(() => run.view.value.queue).value;
  const free = useComputed(() => Math.max(0, freeRows(run.view.value))).value;
  return (
    <>
      <Stat id="score" label={t('Score')} value={numberOf(score)} />
      <Stat id="streak" label={t('Streak')} value={`×${Math.max(1, streak)}`}>
        <Gauge share={streak / LONGEST_STREAK} />
      </Stat>
      <Stat
        id="row-in"
        label={t('New row in')}
        value={rowIn}
        unit={t('{rowIn, plural, one {shot} other {shots}}', { rowIn })}
      >
        <Gauge share={share} low={rowIn === 1} />
        <span class="unseen" role="status">
          {t('{free, plural, one {# row is} other {# rows are}} free. Loaded first: {colours}', {
            free,
            colours: [...queue].map((colour) => t(KIND_NAMES[colour])).join(', '),
          })}
        </span>
      </Stat>
    </>
  );
}

export function SurvivalRules(): JSX.Element {
  return (
    <ul class="survival-rules">
      <li>{rich('Each shot adds <b>pressure</b>, which brings new rows.')}</li>
      <li>{rich('<b>Dropping</b> bubbles lets pressure off. Bursts in a row make a <b>streak</b>.')}</li>
      <li>{rich('Tap the cannon to <b>swap</b>. It fires by itself after 8 seconds.')}</li>
    </ul>
  );
}

/** The rules beside the tank, which fade once they have been seen at work. */
export function OpeningRules({ run }: { run: ShownRun<BubblesTypes> }): JSX.Element {
  const isLearnt = useComputed(() => run.view.value.fired >= SHOTS_TO_LEARN).value;
  return (
    <div class="survival-opening" data-learnt={isLearnt}>
      <SurvivalRules />
    </div>
  );
}

export function SurvivalSummary({ view: { newRows } }: { view: BubblesView }): JSX.Element {
  return (
    <div class="bubbles-summary">
      <p>{rich('<b>{newRows}</b> {newRows, plural, one {new row} other {new rows}} came in', { newRows })}</p>
    </div>
  );
}
