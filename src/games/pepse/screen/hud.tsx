import { type Signal, useComputed } from '@preact/signals';
import { ArrowBigUp, ChevronLeft, ChevronRight, Feather, Mountain } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { formatTicks } from '../../../core/words.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, PadButton, Stat } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { t } from '../../../ui/text.ts';
import { BEST_CHAIN, FULL_ENERGY } from '../rules/body.ts';
import type { PepseConfig } from '../rules/config.ts';
import type { PepseView } from '../rules/view.ts';
import type { World } from '../rules/world.ts';
import { LOW_ENERGY } from './guides.ts';
import { clearingNear, goToPlace, lastWalk, queryOf } from './places.ts';
import type { PepseTypes, Preview } from './types.ts';
import { WorldPanel } from './world-panel.tsx';
import './hud.css';

interface HudProps {
  run: ShownRun<PepseTypes>;
  play: Play | null;
  world: World;
  preview: Signal<Preview>;
}

/** The view changes sixty times a second, and a part of the page is redrawn only when its own number does. */
function useNumber(run: ShownRun<PepseTypes>, read: (view: PepseView) => number): number {
  return useComputed(() => read(run.view.value)).value;
}

function Energy({ run }: Pick<HudProps, 'run'>): JSX.Element {
  const energy = useNumber(run, ({ avatar }) => Math.ceil(avatar.energy));
  return (
    <Stat id="energy" label={t('Energy')} value={energy}>
      <Gauge share={energy / FULL_ENERGY} low={energy < LOW_ENERGY} />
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
      <Stat id="chain" label={t('Chain')} value={chain}>
        <span class="pepse-chain" aria-hidden="true">
          {Array.from({ length: BEST_CHAIN }, (_, link) => (
            <i key={link} data-lit={link < chain} />
          ))}
        </span>
      </Stat>
      <Stat id="time" label={t('Time')} value={formatTicks(seconds * TICKS_PER_SECOND)} />
    </>
  );
}

function RoamTools({ run, world, preview }: Omit<HudProps, 'play'>): JSX.Element {
  const [panel, setPanel] = useState<PepseConfig | null>(null);
  const ended = useComputed(() => run.status.value.outcome !== 'playing').value;
  const here = (): PepseConfig => ({ ...run.config, start: clearingNear(world, run.view.peek().avatar.x) });
  useEffect(() => {
    lastWalk.value = queryOf(run.config);
    // Only the limit on a run's length ends a walk.
    if (ended) goToPlace(here(), run.seed);
  }, [ended]);
  return (
    <>
      <Button keepsFocus icon={Mountain} onClick={() => setPanel(here())}>
        {t('World')}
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

export function Hud({ run, play, world, preview }: HudProps): JSX.Element {
  const roaming = run.config.mode === 'roam';
  return (
    <Arena
      class={`pepse pepse-${run.config.mode}`}
      stats={
        <>
          <Energy run={run} />
          {!roaming && <HarvestStats run={run} />}
        </>
      }
      aside={roaming && play && <RoamTools run={run} world={world} preview={preview} />}
      thumbs={play ? thumbsFor(play) : undefined}
    >
      <Field role="img" aria-label={t('Hills and trees under an open sky, and a traveller with a red scarf')} />
    </Arena>
  );
}

export function Summary({ view }: { view: PepseView }): JSX.Element {
  return (
    <dl class="pepse-summary">
      <Stat id="fruit" label={t('Fruit')} value={view.harvested} />
      <Stat id="longest-chain" label={t('Longest chain')} value={view.longestChain} />
    </dl>
  );
}
