import {
  Download,
  Ghost,
  GraduationCap,
  Joystick,
  Pause,
  Play,
  RotateCcw,
  Share2,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { type Message, msg } from '../../core/message.ts';
import { formatTicks } from '../../core/words.ts';
import { codeOf, doubledCodeOf } from '../../engine/input/keyboard.ts';
import { Playback } from '../../engine/playback.ts';
import type { Presentation } from '../../engine/screen.ts';
import { Button } from '../../ui/button.tsx';
import { Digits } from '../../ui/digits.tsx';
import { useTitle } from '../../ui/document-title.ts';
import { GameDisplay } from '../../ui/game-display.tsx';
import { t } from '../../ui/text.ts';
import { shareChallenge } from '../challenge/share.ts';
import { loadScreen, manifestAndMode, themeOf } from '../games.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { takeOverAddress } from '../play/address.ts';
import { addressOf } from '../route.ts';
import { downloadReplay } from './download.ts';
import { findWatchable, serverEntryOf, type Watchable } from './watchable.ts';
import './viewer.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

function useShortcuts(playback: Playback): void {
  useLayoutEffect(() => {
    const { timeline, position, speed } = playback;
    const leap = timeline.realTime ? 5 * TICKS_PER_SECOND : 5;
    const shiftSpeed = (by: number): void => {
      speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
    };
    const shortcuts: Record<string, (() => void) | undefined> = {
      Space: () => playback.toggle(),
      ArrowLeft: () => playback.stepBack(),
      ArrowRight: () => playback.stepForward(),
      ArrowUp: () => shiftSpeed(1),
      ArrowDown: () => shiftSpeed(-1),
      PageUp: () => playback.seek(position.value - leap),
      PageDown: () => playback.seek(position.value + leap),
      Home: () => playback.seek(0),
      End: () => playback.seek(timeline.length),
    };
    const onKey = (event: KeyboardEvent): void => {
      const pressesButton = codeOf(event) === 'Space' && event.target instanceof HTMLButtonElement;
      const shortcut = shortcuts[doubledCodeOf(event) || codeOf(event)];
      if (!shortcut || pressesButton || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      shortcut();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [playback]);
}

function Transport({ playback, id }: { playback: Playback; id: string }): JSX.Element {
  const { timeline, position, playing, speed } = playback;
  const show = (at: number): string => (timeline.realTime ? formatTicks(at) : String(at));
  const place = `${show(position.value)} / ${show(timeline.length)}`;
  const [icon, label] = playing.value
    ? [Pause, t('Pause')]
    : playback.atEnd
      ? [RotateCcw, t('Play again')]
      : [Play, t('Play')];
  const faster = (): void => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
  };
  return (
    <div class="transport">
      <input
        type="range"
        aria-label={t('Position')}
        aria-valuetext={place}
        max={timeline.length}
        value={position.value}
        style={{ '--filled': position.value / Math.max(1, timeline.length) }}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <div class="transport-buttons">
        <Button keepsFocus icon={StepBack} label={t('Step back')} onClick={() => playback.stepBack()} />
        <Button keepsFocus kind="primary" icon={icon} label={label} onClick={() => playback.toggle()} />
        <Button keepsFocus icon={StepForward} label={t('Step forward')} onClick={() => playback.stepForward()} />
      </div>
      <p class="transport-place">
        <Digits text={place} />
      </p>
      <Button
        class="transport-try"
        icon={Joystick}
        disabled={playback.status.value.outcome !== 'playing'}
        href={takeOverAddress(id, playback.whole, timeline.run.inputCount, timeline.run.ticks)}
      >
        {t('Try from here')}
      </Button>
      <Button keepsFocus class="transport-speed" label={t('Speed: {speed}×', { speed: speed.value })} onClick={faster}>
        {speed.value}×
      </Button>
    </div>
  );
}

function Ending({ playback }: { playback: Playback }): JSX.Element | null {
  if (!playback.atEnd) return null;
  return (
    <p class="viewer-ending" role="status">
      {t(playback.whole.status().message ?? msg('The run was not finished.'))}
    </p>
  );
}

function Viewer({
  playback,
  presentation,
  title,
  back,
  id,
}: {
  id: string;
  playback: Playback;
  presentation: Presentation;
  title: Message | undefined;
  back: string;
}): JSX.Element {
  const { whole } = playback;
  const { manifest, mode } = manifestAndMode(whole.game.id, whole.config.mode);
  useTitle(t('Replay of {game}', { game: manifest.title }));
  useShortcuts(playback);
  return (
    <main class="fullscreen viewer" {...themeOf(manifest.id)}>
      <TopBar
        game={t('{game} replay', { game: manifest.title })}
        title={t(title ?? mode.title)}
        back={back}
        assisted={whole.assists.size > 0}
      >
        <Button kind="quiet" icon={GraduationCap} label={t('Review')} href={addressOf(['replays', id, 'review'])} />
        <Button kind="quiet" icon={Ghost} label={t('Race')} href={addressOf([manifest.id, mode.id], { rival: id })} />
        <Button
          kind="quiet"
          icon={Share2}
          label={t('Share')}
          onClick={() => shareChallenge(whole, null, serverEntryOf(id))}
        />
        <Button kind="quiet" icon={Download} label={t('Download')} onClick={() => downloadReplay(whole.replay())} />
      </TopBar>
      <div class="viewer-picture">
        <GameDisplay source={playback} presentation={presentation} />
        <Ending playback={playback} />
      </div>
      <Transport playback={playback} id={id} />
    </main>
  );
}

export async function viewerOf({ id, run, title }: Watchable, back: string): Promise<JSX.Element> {
  const screen = await loadScreen(run.game.id);
  const playback = new Playback(run);
  return <Viewer id={id} playback={playback} presentation={screen.open(playback, null)} title={title} back={back} />;
}

export async function viewerPage(id: string): Promise<JSX.Element> {
  const watchable = await findWatchable(id);
  return viewerOf(watchable, watchable.back ?? '#/replays');
}
