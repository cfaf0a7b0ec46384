import { effect, signal } from '@preact/signals';
import type { ZZFX } from 'zzfx';
import { deviceInHand } from '../input/device.ts';
import { effectsVolume, musicVolume } from '../settings.ts';
import { createLimiter } from './limiter.ts';

export interface Engine {
  context: AudioContext;
  synth: typeof ZZFX;
  music: GainNode;
  effects: GainNode;
}

/** Null until the first gesture, and for good on a device without sound. */
export const engine = signal<Engine | null>(null);

function createBus(context: AudioContext, output: AudioNode, volume: { value: number }, loudest: number): GainNode {
  const bus = context.createGain();
  bus.connect(output);
  effect(() => {
    // Squared, because loudness is heard on a curve.
    bus.gain.value = (volume.value / 100) ** 2 * loudest;
  });
  return bus;
}

async function start(): Promise<void> {
  // Importing the synthesiser makes an AudioContext, which browsers allow only after a gesture.
  const { ZZFX: synth } = await import('zzfx');
  const context = synth.audioContext;
  const limiter = createLimiter(context);
  const [music, effects] = [
    createBus(context, limiter, musicVolume, 0.5),
    createBus(context, limiter, effectsVolume, 1),
  ];
  engine.value = { context, synth, music, effects };
}

/** Starts sound at the first gesture, silences it while the tab is hidden, and brings it back. */
export function enableSound(): void {
  let started = false;
  // Sound is an extra: without it everything else goes on.
  const ignore = (): void => undefined;
  const follow = (): void => {
    const context = engine.value?.context;
    if (document.hidden) context?.suspend().catch(ignore);
    // Whatever its state says: that is still 'running' while a suspension is under way.
    else context?.resume().catch(ignore);
  };
  const onGesture = (): void => {
    if (!started) start().then(follow, ignore);
    started = true;
    follow();
  };
  // Safari counts the end of a touch as a gesture, but not its pointer event.
  for (const type of ['pointerup', 'touchend', 'keydown']) window.addEventListener(type, onGesture, { capture: true });
  deviceInHand.subscribe((device) => device === 'gamepad' && onGesture());
  document.addEventListener('visibilitychange', follow);
}
