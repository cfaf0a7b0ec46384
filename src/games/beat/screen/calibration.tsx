import { useSignal } from '@preact/signals';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { KitPage } from '../../../editor/page.tsx';
import { engine } from '../../../engine/audio/engine.ts';
import { CALM } from '../../../engine/audio/music.ts';
import { STEPS_PER_BEAT } from '../../../engine/audio/song.ts';
import { Soundtrack } from '../../../engine/audio/soundtrack.ts';
import { everyFrame, frameTime } from '../../../engine/frames.ts';
import { musicVolume, soundDelay } from '../../../engine/settings.ts';
import { Gauge } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { useTitle } from '../../../ui/document-title.ts';
import { SettingControl } from '../../../ui/fields.tsx';
import { t } from '../../../ui/text.ts';
import { songOf } from './songs.ts';
import { CLICK_MS, latenessOf, TAPS } from './tap-along.ts';
import './calibration.css';

/** The clicks are the count-in of a song that is this many beats away. */
const CLICKS = 100_000;

type Test = { kind: 'ready' | 'uneven' | 'done' } | { kind: 'listening'; since: number; taps: number[] };

function useClicks(since: number | undefined): void {
  useEffect(() => {
    if (since === undefined) return undefined;
    const clicks = new Soundtrack({ ...songOf({ song: 1, bpm: 150 }), bpm: 60_000 / CLICK_MS });
    return everyFrame('time', () => clicks.follow(((frameTime() - since) / CLICK_MS - CLICKS) * STEPS_PER_BEAT, CALM));
  }, [since]);
}

function afterTap(test: Test, at: number): Test {
  if (test.kind !== 'listening') return { kind: 'listening', since: at, taps: [] };
  const taps = [...test.taps, at - test.since];
  if (taps.length < TAPS) return { ...test, taps };
  const late = latenessOf(taps);
  if (late === undefined) return { kind: 'uneven' };
  const { value, step, least, most } = soundDelay;
  soundDelay.value = clamp(Math.round((value + late) / step) * step, least, most);
  return { kind: 'done' };
}

function wordsFor(test: Test): string {
  if (musicVolume.value === 0) return t('Turn the music up to hear the clicks.');
  if (test.kind === 'uneven') return t('The taps were too uneven to tell. Nothing was changed.');
  if (test.kind === 'done') return t('The sound delay is now {ms} ms.', { ms: soundDelay.value });
  if (test.kind === 'listening' && test.taps.length > 0 && !engine.value) return t('This device has no sound.');
  return t('Close your eyes, and tap or press Space with each click, {taps} times.', { taps: TAPS });
}

/** The page at `#/beat/calibration`. Nothing on it keeps time, so that only the ear is measured. */
export function Calibration(): JSX.Element {
  const test = useSignal<Test>({ kind: 'ready' });
  const listening = test.value.kind === 'listening' ? test.value : undefined;
  useTitle(t('Sound delay'));
  useClicks(listening?.since);
  const pad = useRef<HTMLButtonElement>(null);
  useEffect(() => pad.current?.focus(), []);
  const tap = ({ timeStamp }: Event): void => {
    test.value = afterTap(test.value, timeStamp);
  };
  return (
    <KitPage game="beat" heading={t('Sound delay')}>
      <section class="panel stack beat-calibration">
        <p role="status">{wordsFor(test.value)}</p>
        <button
          type="button"
          class="beat-tap"
          ref={pad}
          onPointerDown={tap}
          onKeyDown={(event) => (event.key === ' ' || event.key === 'Enter') && !event.repeat && tap(event)}
        >
          {listening ? t('Tap') : test.value.kind === 'ready' ? t('Start') : t('Again')}
        </button>
        <Gauge share={listening ? listening.taps.length / TAPS : Number(test.value.kind === 'done')} />
        <SettingControl setting={soundDelay} />
        <SettingControl setting={musicVolume} />
        <Button kind="primary" icon={Play} href="#/beat/level">
          {t('Play')}
        </Button>
      </section>
    </KitPage>
  );
}
