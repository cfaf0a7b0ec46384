import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { formatTicks } from '../../core/words.ts';
import { codeOf, doubledCodeOf } from '../../engine/input/keyboard.ts';
import type { Playback } from '../../engine/playback.ts';
import { Button } from '../../ui/button.tsx';
import { Digits } from '../../ui/digits.tsx';
import { t } from '../../ui/text.ts';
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

/** The controls of a replay, with their keys. Its child is one more button, of the class `transport-try`. */
export function Transport({ playback, children }: { playback: Playback; children: ComponentChildren }): JSX.Element {
  useShortcuts(playback);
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
      {children}
      <Button keepsFocus class="transport-speed" label={t('Speed: {speed}×', { speed: speed.value })} onClick={faster}>
        {speed.value}×
      </Button>
    </div>
  );
}
