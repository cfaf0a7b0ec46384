import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Clocked } from '../engine/clock.ts';
import { everyFrame } from '../engine/frames.ts';
import { Pane, type PaneProps, SharedCanvas } from './shared-canvas.tsx';

/**
 * Lets time pass for a run or a match in every frame, whether or not it is drawn. Time stands still until the
 * returned function is called, so that nothing happens before it can be seen.
 */
export function useClock(source: Clocked): () => void {
  const state = useRef({ source, started: false });
  state.current.source = source;
  useLayoutEffect(
    () => everyFrame('time', (elapsed) => state.current.started && state.current.source.advance(elapsed)),
    [],
  );
  return () => {
    state.current.started = true;
  };
}

/** One run on a canvas of its own, with its clock. */
export function GameDisplay({ onReady, ...props }: PaneProps & { source: Clocked; onReady?(): void }): JSX.Element {
  const startClock = useClock(props.source);
  function start(): void {
    startClock();
    onReady?.();
  }
  return (
    <SharedCanvas paintsEveryFrame={props.presentation.paintsEveryFrame} quiet={props.bare} onReady={start}>
      <Pane {...props} />
    </SharedCanvas>
  );
}
