import { useComputed } from '@preact/signals';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Presentation, Screen } from '../../../engine/screen.ts';
import { Button } from '../../../ui/button.tsx';
import { Pane, SharedCanvas } from '../../../ui/shared-canvas.tsx';
import { t } from '../../../ui/text.ts';
import { Who } from '../who.tsx';
import { resultOf } from '../words.ts';
import { useDelayed, useOwnControls, useSteadySeats, useWatching } from './hooks.ts';
import type { OwnRun } from './own-run.ts';
import type { ShownRound } from './shown-round.ts';

const LEADERS_MS = 4000;
const MOST_LEADERS = 4;

export interface LiveProps {
  shown: ShownRound;
  screen: Screen;
  isBigScreen: boolean;
}

function Leader({ shown, screen, seat }: LiveProps & { seat: number }): JSX.Element {
  const { plan, seats } = shown.round.start;
  const presentation = useMemo(() => screen.open(shown.runOf(seat), null), [shown, seat]);
  const result = useComputed(() => t(resultOf(plan, shown.standingOf(seat)))).value;
  return (
    <section class="leader" aria-label={seats[seat].name}>
      <div class="leader-picture">
        <Pane bare source={shown.runOf(seat)} presentation={presentation} />
      </div>
      <p>
        <Who player={seats[seat]} /> <b>{result}</b>
      </p>
    </section>
  );
}

/** The boards of the best who are still playing. */
function Leaders(props: LiveProps): JSX.Element {
  const { shown, screen, isBigScreen } = props;
  const { seats } = shown.round.start;
  const paintsEveryFrame = useMemo(() => screen.open(shown.runOf(0), null).paintsEveryFrame, [shown]);
  const count = isBigScreen ? MOST_LEADERS / (paintsEveryFrame ? 2 : 1) : 1;
  function choose(): number[] {
    const byLead = (one: number, other: number): number =>
      Number(shown.isDone(one)) - Number(shown.isDone(other)) || shown.compare(one, other);
    const others = [...seats.keys()].filter((seat) => seat !== shown.round.seat || seats.length === 1);
    return others.sort(byLead).slice(0, count);
  }
  const leaders = useSteadySeats(choose, LEADERS_MS, shown);
  useWatching(shown, leaders);
  return (
    <div class="live-picture">
      <SharedCanvas paintsEveryFrame={paintsEveryFrame}>
        <div class="leaders" data-count={leaders.length} data-shape={screen.shape ?? 'tall'}>
          {leaders.map((seat) => (
            <Leader key={seat} {...props} seat={seat} />
          ))}
        </div>
      </SharedCanvas>
    </div>
  );
}

function OwnBoard({
  shown,
  own,
  presentation,
}: {
  shown: ShownRound;
  own: OwnRun;
  presentation: Presentation;
}): JSX.Element {
  useWatching(shown, []);
  return (
    <SharedCanvas paintsEveryFrame={presentation.paintsEveryFrame}>
      <Pane source={own} presentation={presentation} />
    </SharedCanvas>
  );
}

function OwnResult({ shown, own }: { shown: ShownRound; own: OwnRun }): JSX.Element {
  const { start, seat } = shown.round;
  const standing = shown.standingOf(seat ?? 0);
  const hasResult = standing.value !== null;
  return (
    <div class="live-banner" role="status">
      <p>
        {hasResult
          ? t('Your result: {result}', { result: resultOf(start.plan, standing) })
          : start.plan.retries
            ? t('There is time for another try.')
            : t('You are out.')}
      </p>
      {start.plan.retries && (
        <Button kind={hasResult ? 'plain' : 'primary'} icon={RotateCcw} onClick={() => own.retry()}>
          {t('Try again')}
        </Button>
      )}
    </div>
  );
}

/** The own board while it is played, and else the leaders'. */
export function RaceBoards(props: LiveProps): JSX.Element {
  const { shown, screen } = props;
  const { own } = shown;
  const presentation = useOwnControls(shown, screen, (run, play) => screen.open(run, play));
  const hasEnded = useComputed(() => own?.status.value.outcome !== 'playing').value;
  const isWatching = useDelayed(hasEnded, own ? screen.outro(own.status.peek()) : 0);
  if (!own || !presentation) return <Leaders {...props} />;
  return isWatching ? (
    <>
      <Leaders {...props} />
      <OwnResult shown={shown} own={own} />
    </>
  ) : (
    <OwnBoard shown={shown} own={own} presentation={presentation} />
  );
}
