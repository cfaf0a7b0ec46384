import { type Signal, useComputed } from '@preact/signals';
import { ArrowBigDown, Footprints, Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { touchesAsButton } from '../../../../engine/input/one-button.ts';
import type { Play, ShownRun } from '../../../../engine/screen.ts';
import { Arena, Field, Gauge, PadButton, Stat } from '../../../../ui/arena.tsx';
import { Button } from '../../../../ui/button.tsx';
import { t } from '../../../../ui/text.ts';
import { LONGEST_LEAD } from '../../rules/expedition/state.ts';
import { BLOCK, columnAt } from '../../rules/world.ts';
import { Announcements, ChainStat, EnergyStat } from '../hud-parts.tsx';
import { PictureMode } from '../picture-mode.tsx';
import { GoalList } from '../records/goal-list.tsx';
import type { Logbook } from '../records/logbook.ts';
import type { ExpeditionTypes, PictureSettings } from '../types.ts';
import { NIGHT_NEAR } from './scene.ts';
import { hourOf } from './shots.ts';

/** Laying out the numbers afresh in every frame would cost a tenth of it, and nobody reads them so fast. */
const TICKS_BETWEEN_READINGS = 12;

type Run = ShownRun<ExpeditionTypes>;

interface HudProps {
  run: Run;
  play: Play | null;
  logbook: Logbook | null;
  /** Null where the run cannot be paused or left. */
  picture: Signal<PictureSettings> | null;
}

function Stats({ run }: { run: Run }): JSX.Element {
  const reading = useComputed(() => {
    const { outcome, ticks } = run.status.value;
    return outcome === 'playing' ? Math.floor(ticks / TICKS_BETWEEN_READINGS) : -1;
  }).value;
  const { avatar, night, score, chain } = useMemo(() => run.view.peek(), [reading]);
  const lead = Math.max(0, avatar.x - night);
  return (
    <>
      <Stat id="distance" label={t('Distance')} value={score} />
      <Stat id="lead" label={t('Lead')} value={Math.round(lead / BLOCK)}>
        <Moon size={16} role="img" aria-label={t('columns ahead of the night')} />
        <Gauge share={lead / LONGEST_LEAD} low={lead < NIGHT_NEAR} />
      </Stat>
      <EnergyStat energy={Math.ceil(avatar.energy)} />
      <ChainStat chain={chain} />
    </>
  );
}

/** What is shown until the first press. */
function Briefing({ logbook }: { logbook: Logbook }): JSX.Element {
  const goals = logbook.goals.value;
  return (
    <section class="pepse-briefing">
      <h2>{t('Outrun the night')}</h2>
      <p>{t('Hold to dive down the slopes. Let go to fly off the crests.')}</p>
      {goals.length > 0 && <GoalList goals={goals} />}
    </section>
  );
}

export function ExpeditionHud({ run, play, logbook, picture }: HudProps): JSX.Element {
  const isWaiting = useComputed(() => run.view.value.ticks === 0).value;
  const tools = play && picture && (
    <>
      {isWaiting && (
        <Button icon={Footprints} href="#/pepse/roam">
          {t('Roam')}
        </Button>
      )}
      <PictureMode
        seed={run.seed}
        picture={picture}
        onOpen={() => {
          const { avatar, night, ticks } = run.view.peek();
          if (!isWaiting) play.pause();
          return { here: { ...run.config, start: columnAt(avatar.x) | 0 }, days: hourOf(ticks, avatar.x - night) };
        }}
      />
    </>
  );
  const pad = play && (
    <PadButton play={play} action="dive" label={t('Dive')}>
      <ArrowBigDown size={30} aria-hidden="true" />
    </PadButton>
  );
  return (
    <Arena
      class="pepse pepse-expedition"
      stats={<Stats run={run} />}
      aside={tools}
      thumbs={pad ? [null, pad] : undefined}
    >
      <Field
        role="img"
        aria-label={t('A traveller rides over smooth hills, with the night behind')}
        {...touchesAsButton(play)}
      />
      {logbook && <Announcements announcer={logbook.announcer} />}
      {logbook && picture && isWaiting && <Briefing logbook={logbook} />}
    </Arena>
  );
}

export function ExpeditionSummary({ run, logbook }: { run: Run; logbook: Logbook | undefined }): JSX.Element {
  const { perfects, longestChain, splits } = run.view.value;
  return (
    <div class="stack">
      <dl class="pepse-summary">
        <Stat id="perfects" label={t('Perfect')} value={perfects} />
        <Stat id="longest-chain" label={t('Longest chain')} value={longestChain} />
        <Stat id="landmarks" label={t('Landmarks')} value={splits.length} />
      </dl>
      {logbook?.counts && <GoalList goals={logbook.goals.value} />}
    </div>
  );
}
