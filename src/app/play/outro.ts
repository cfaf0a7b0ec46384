import { useEffect, useState } from 'preact/hooks';

/** The hands have stopped once they have been still for this long. */
const STILL_MS = 600;
const LONGEST_PUT_OFF_MS = 3000;

/**
 * Whether a finished game is ready for its end screen, `outro` milliseconds on. A player who loses at speed is still
 * pressing, and those presses must not land on Retry or Leave.
 */
export function usePlayedOut(finished: boolean, outro: number): boolean {
  const [playedOut, setPlayedOut] = useState(finished);
  useEffect(() => {
    if (!finished) setPlayedOut(false);
    if (!finished || playedOut) return;
    const due = performance.now() + outro;
    let timer = setTimeout(setPlayedOut, outro, true);
    const putOff = (event: Event): void => {
      const left = due - performance.now();
      const wantsRetry = event instanceof KeyboardEvent && event.key === 'Enter';
      if (wantsRetry || left > STILL_MS || left < -LONGEST_PUT_OFF_MS) return;
      clearTimeout(timer);
      timer = setTimeout(setPlayedOut, STILL_MS, true);
    };
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, putOff, { capture: true, signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [finished, playedOut, outro]);
  return finished && playedOut;
}
