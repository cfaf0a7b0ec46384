import { Headphones } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Judge } from '../../../core/judge.ts';
import { clamp } from '../../../core/maths.ts';
import { median } from '../../../core/statistics.ts';
import type { ReviewProps } from '../../../engine/screen.ts';
import { judgedDecisions } from '../../../runs/review.ts';
import { Button } from '../../../ui/button.tsx';
import { t } from '../../../ui/text.ts';
import type { BeatAdvice } from '../coach/coach.ts';
import { beatJudge, IN_TIME, milliseconds } from '../coach/judge.ts';
import './timing.css';

/** The ticks from the middle of the chart to its edge. */
const REACH = 10;

/** Every press of a run, above the line if it was early and below it if late. */
export function Timing({ run, chosen, onChoose }: ReviewProps): JSX.Element | null {
  const presses = useMemo(
    () =>
      [...judgedDecisions(run, beatJudge as Judge)].flatMap((decision) => {
        const { late } = decision.played as BeatAdvice;
        return late === undefined ? [] : [{ decision, late }];
      }),
    [run],
  );
  if (presses.length === 0) return null;
  const usual = median(presses.map(({ late }) => late));
  const counts = {
    early: presses.filter(({ late }) => late < -IN_TIME).length,
    inTime: presses.filter(({ late }) => Math.abs(late) <= IN_TIME).length,
    late: presses.filter(({ late }) => late > IN_TIME).length,
  };
  function chooseNearest({ currentTarget, offsetX }: MouseEvent): void {
    const share = offsetX / (currentTarget as Element).clientWidth;
    onChoose(presses[clamp(Math.floor(share * presses.length), 0, presses.length - 1)].decision);
  }
  return (
    <section class="panel stack beat-timing">
      <h2>{t('Timing')}</h2>
      <p>{t('{early} early, {inTime} in time, {late} late.', counts)}</p>
      <div
        class="beat-timing-chart"
        aria-hidden="true"
        style={{ '--in-time': (IN_TIME + 0.5) / REACH }}
        onClick={chooseNearest}
      >
        <span class="label">{t('Early')}</span>
        <span class="label">{t('Late')}</span>
        {presses.map(({ decision, late }, index) => (
          <i
            key={decision.endTick}
            data-off={Math.abs(late) > IN_TIME}
            data-chosen={decision.endTick === chosen.endTick}
            style={{
              left: `${((index + 0.5) / presses.length) * 100}%`,
              top: `${50 + (clamp(late, -REACH, REACH) / REACH) * 45}%`,
            }}
          />
        ))}
      </div>
      {Math.abs(usual) >= IN_TIME && (
        <p class="beat-timing-bias">
          {t('You mostly press {ms} ms {side, select, early {early} other {late}}. The sound may be to blame.', {
            ms: milliseconds(Math.abs(usual)),
            side: usual < 0 ? 'early' : 'late',
          })}
          <Button icon={Headphones} href="#/beat/calibration">
            {t('Measure it')}
          </Button>
        </p>
      )}
    </section>
  );
}
