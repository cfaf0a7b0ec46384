import { useComputed } from '@preact/signals';
import { ChevronLeft, ChevronRight, Play as PlayIcon, Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { touchesAsButton } from '../../../engine/input/one-button.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { Stars } from '../../../ui/stars.tsx';
import { t } from '../../../ui/text.ts';
import { findInCampaign } from '../levels/campaign.ts';
import type { Practice } from '../rules/config.ts';
import type { Level } from '../rules/level.ts';
import { MOST_CRASHES_FOR_TWO_STARS, starsFor } from '../rules/stars.ts';
import type { BeatView } from '../rules/state.ts';
import { TEMPO_OF } from '../rules/tempo.ts';
import { levelHref, phraseOf, practiceHref } from './practice.ts';
import type { BeatTypes } from './types.ts';
import './hud.css';

type Run = ShownRun<BeatTypes>;

function Stats({ run }: { run: Run }): JSX.Element {
  const { level, practice } = run.view.peek();
  const percent = useComputed(() => run.view.value.percent).value;
  const crashes = useComputed(() => run.view.value.crashes).value;
  const streak = useComputed(() => run.view.value.streak).value;
  const phrase = useComputed(() => phraseOf(run.view.value)).value;
  return practice ? (
    <>
      <Stat id="phrase" label={t('Phrase')} value={phrase} unit={t('/ {count}', { count: level.phrases.length })} />
      <Stat id="streak" label={t('In a row')} value={streak} />
      <Stat id="crashes" label={t('Crashes')} value={crashes} />
    </>
  ) : (
    <>
      <Stat id="progress" label={t('Progress')} value={percent} unit={t('%')} tight>
        <Gauge share={percent / 100} />
      </Stat>
      <Stat id="crashes" label={t('Crashes')} value={crashes}>
        <Stars count={starsFor(crashes)} size={15} />
      </Stat>
    </>
  );
}

function PracticeLinks({ level, practice }: { level: Level; practice: Practice }): JSX.Element {
  const { first } = practice;
  const whole = levelHref(level);
  return (
    <>
      <Button
        icon={ChevronLeft}
        label={t('The phrase before')}
        disabled={first === 1}
        href={practiceHref(whole, first - 1)}
      />
      <Button
        icon={ChevronRight}
        label={t('The next phrase')}
        disabled={first === level.phrases.length}
        href={practiceHref(whole, first + 1)}
      />
      <Button icon={PlayIcon} href={whole}>
        {t('Whole level')}
      </Button>
    </>
  );
}

function PractiseLink({ run, level }: { run: Run; level: Level }): JSX.Element {
  const phrase = useComputed(() => phraseOf(run.view.value)).value;
  return (
    <Button icon={Repeat} href={practiceHref(levelHref(level), phrase)}>
      {t('Practise')}
    </Button>
  );
}

export function Hud({ run, play }: { run: Run; play: Play | null }): JSX.Element {
  const { level, practice, mode } = useMemo(() => run.view.peek(), [run]);
  const idea = useMemo(() => findInCampaign(level)?.idea, [level]);
  const isOpening = useComputed(() => run.view.value.ticks < 2 * TEMPO_OF[level.bpm].ticksPerBar).value;
  // A random level is ranked, so it is practised only afterwards.
  const links = play?.services && mode === 'level' && (
    <div class="beat-links">
      {practice ? <PracticeLinks level={level} practice={practice} /> : <PractiseLink run={run} level={level} />}
    </div>
  );
  return (
    <Arena class="beat" stats={<Stats run={run} />} aside={links}>
      <Field role="img" aria-label={t('A cube runs along a track, towards spikes')} {...touchesAsButton(play)} />
      {play && idea && isOpening && !practice && <p class="beat-idea">{t(idea)}</p>}
    </Arena>
  );
}

/** For the end screen. */
export function Summary({ view: { ending, crashes, crashesByPhrase, level } }: { view: BeatView }): JSX.Element {
  const worst = crashesByPhrase.indexOf(Math.max(...crashesByPhrase)) + 1;
  const goal =
    crashes > MOST_CRASHES_FOR_TWO_STARS
      ? t('At most {most} crashes earn two stars.', { most: MOST_CRASHES_FOR_TWO_STARS })
      : t('A run without a crash earns all three.');
  return (
    <div class="star-summary">
      {ending === 'finish' && <Stars count={starsFor(crashes)} size={46} />}
      {ending === 'finish' && crashes > 0 && <p class="muted">{goal}</p>}
      {crashes > 0 && (
        <Button icon={Repeat} href={practiceHref(levelHref(level), worst)}>
          {t('Practise phrase {worst}', { worst })}
        </Button>
      )}
    </div>
  );
}
