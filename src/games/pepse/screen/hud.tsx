import { type Signal, useComputed } from '@preact/signals';
import { ArrowBigUp, ArrowLeft, ArrowRight, ChevronLeft, ChevronRight, Feather, MapPin, Mountain } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { formatTicks } from '../../../core/words.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, PadButton, Stat } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { t } from '../../../ui/text.ts';
import type { PepseConfig } from '../rules/config.ts';
import type { CommonView, WalkView } from '../rules/view.ts';
import { columnAt } from '../rules/world.ts';
import { Announcements, ChainStat, EnergyStat } from './hud-parts.tsx';
import { PictureMode } from './picture-mode.tsx';
import { clearingNear, goToPlace, lastWalk, queryOf } from './places.ts';
import type { Announcer } from './records/announcer.ts';
import type { Land } from './scenery/land.ts';
import type { PictureSettings, Preview, WalkTypes } from './types.ts';
import { WorldPanel } from './world-panel.tsx';

/** A landmark is found from this near, in columns. */
const FINDING_DISTANCE = 8;

interface HudProps {
  run: ShownRun<WalkTypes>;
  play: Play | null;
  land: Land;
  announcer: Announcer;
  preview: Signal<Preview>;
  picture: Signal<PictureSettings>;
}

/** The view changes sixty times a second, and a part of the page is redrawn only when its own number does. */
function useNumber(run: ShownRun<WalkTypes>, read: (view: WalkView) => number): number {
  return useComputed(() => read(run.view.value)).value;
}

function Energy({ run }: Pick<HudProps, 'run'>): JSX.Element {
  return <EnergyStat energy={useNumber(run, ({ avatar }) => Math.ceil(avatar.energy))} />;
}

/** Points the way to the nearest landmark, and announces it when it is reached. */
function Signpost({ run, land, announcer }: Pick<HudProps, 'run' | 'land' | 'announcer'>): JSX.Element {
  const column = useNumber(run, ({ avatar }) => columnAt(avatar.x));
  const landmark = land.geography.nearestLandmark(column);
  const ahead = landmark.column - column;
  const isThere = Math.abs(ahead) <= FINDING_DISTANCE;
  useEffect(() => {
    if (isThere) announcer.arriveAt(landmark);
  }, [isThere]);
  const Arrow = isThere ? MapPin : ahead < 0 ? ArrowLeft : ArrowRight;
  const way = isThere ? t('Here') : ahead < 0 ? t('To the left') : t('To the right');
  return (
    <Stat id="landmark" label={t('Landmark')} value={Math.abs(ahead)}>
      <Arrow size={22} role="img" aria-label={way} />
    </Stat>
  );
}

function HarvestStats({ run }: Pick<HudProps, 'run'>): JSX.Element {
  const score = useNumber(run, (view) => view.score);
  const chain = useNumber(run, (view) => view.chain);
  const seconds = useNumber(run, ({ timeLimit, ticks }) =>
    Math.ceil(((timeLimit ?? ticks) - ticks) / TICKS_PER_SECOND),
  );
  return (
    <>
      <Stat id="score" label={t('Score')} value={score} />
      <ChainStat chain={chain} />
      <Stat id="time" label={t('Time')} value={formatTicks(seconds * TICKS_PER_SECOND)} />
    </>
  );
}

function RoamTools({ run, land, preview, picture }: HudProps): JSX.Element {
  const [panel, setPanel] = useState<PepseConfig | null>(null);
  const ended = useComputed(() => run.status.value.outcome !== 'playing').value;
  const here = (): PepseConfig => ({ ...run.config, start: clearingNear(land.world, run.view.peek().avatar.x) });
  useEffect(() => {
    lastWalk.value = queryOf(run.config);
    // Only the limit on a run's length ends a walk.
    if (ended) goToPlace(here(), run.seed);
  }, [ended]);
  return (
    <>
      <PictureMode
        seed={run.seed}
        picture={picture}
        onOpen={() => ({ here: here(), days: run.view.peek().ticks / run.view.peek().dayTicks })}
      />
      <Button keepsFocus icon={Mountain} label={t('World')} onClick={() => setPanel(here())}>
        <span class="pepse-caption">{t('World')}</span>
      </Button>
      {panel && <WorldPanel here={panel} seed={run.seed} preview={preview} onClose={() => setPanel(null)} />}
    </>
  );
}

function thumbsFor(play: Play): [JSX.Element, JSX.Element] {
  const pad = (action: string, label: string, Icon: typeof Feather): JSX.Element => (
    <PadButton play={play} action={action} label={label}>
      <Icon size={30} aria-hidden="true" />
    </PadButton>
  );
  return [
    <>
      {pad('left', t('Walk left'), ChevronLeft)}
      {pad('right', t('Walk right'), ChevronRight)}
    </>,
    <>
      {pad('jump', t('Jump'), ArrowBigUp)}
      {pad('fly', t('Fly'), Feather)}
    </>,
  ];
}

export function WalkHud(props: HudProps): JSX.Element {
  const { run, play, announcer } = props;
  const roaming = run.config.mode === 'roam';
  return (
    <Arena
      class={`pepse pepse-${run.config.mode}`}
      stats={
        <>
          <Energy run={run} />
          {roaming ? play && <Signpost {...props} /> : <HarvestStats run={run} />}
        </>
      }
      aside={roaming && play && <RoamTools {...props} />}
      thumbs={play ? thumbsFor(play) : undefined}
    >
      <Field role="img" aria-label={t('Hills and trees under an open sky, and a traveller with a long scarf')} />
      <Announcements announcer={announcer} />
    </Arena>
  );
}

export function WalkSummary({ view }: { view: CommonView }): JSX.Element {
  return (
    <dl class="pepse-summary">
      <Stat id="fruit" label={t('Fruit')} value={view.harvested} />
      <Stat id="longest-chain" label={t('Longest chain')} value={view.longestChain} />
    </dl>
  );
}
