import { LONGEST_FRAME_MS } from './clock.ts';

/** In every frame the gamepads are read, then time passes, and then the picture is drawn. */
const PHASES = ['input', 'time', 'draw'] as const;
type Phase = (typeof PHASES)[number];

interface Subscriber {
  phase: Phase;
  onFrame(elapsed: number): void;
  last?: number;
}

const subscribers = new Set<Subscriber>();
let request = 0;
let latest = 0;

/** When the latest frame began, on the clock of `performance.now()` and of events. */
export function frameTime(): number {
  return latest;
}

function frame(now: number): void {
  request = requestAnimationFrame(frame);
  latest = now;
  for (const phase of PHASES) {
    for (const subscriber of subscribers) {
      if (subscriber.phase !== phase) continue;
      const elapsed = Math.min(now - (subscriber.last ?? now), LONGEST_FRAME_MS);
      subscriber.last = now;
      try {
        subscriber.onFrame(elapsed);
      } catch (error) {
        // One part's fault must not stop the others.
        reportError(error);
      }
    }
  }
}

/** Calls `onFrame` with the milliseconds since the frame before, until the returned function is called. */
export function everyFrame(phase: Phase, onFrame: (elapsed: number) => void): () => void {
  const subscriber = { phase, onFrame };
  if (subscribers.size === 0) request = requestAnimationFrame(frame);
  subscribers.add(subscriber);
  return () => {
    if (subscribers.delete(subscriber) && subscribers.size === 0) cancelAnimationFrame(request);
  };
}
