import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { AUTO, HINT, keymapOf, PAUSE, RESTART, UNDO } from '../../../engine/input/actions.ts';
import { connectPlayer } from '../../../engine/player-input.ts';
import type { Presentation, Screen } from '../../../engine/screen.ts';
import { steerPanel } from '../../play/panel.tsx';
import type { ShownRound } from './shown-round.ts';

const OFF = [HINT, AUTO, UNDO, PAUSE].map(({ id }) => id);

/** Gives the device's keys, gamepad and touches to its own board, if it has one. */
export function useOwnControls(shown: ShownRound, screen: Screen, open: Screen['open']): Presentation | undefined {
  const { own, round } = shown;
  const player = useMemo(() => {
    if (!own) return undefined;
    function command(action: string): boolean | undefined {
      if (document.querySelector('dialog[open]') || OFF.includes(action)) return false;
      if (action !== RESTART.id) return undefined;
      own?.retry();
      return true;
    }
    const nothing = (): void => undefined;
    const page = { command, pause: nothing, interrupt: nothing, steer: steerPanel };
    return connectPlayer(own, { open }, { keymap: keymapOf(round.game.id, screen) }, page);
  }, [shown]);
  useLayoutEffect(() => player?.hub.attach(), [player]);
  return player?.presentation;
}

/** Asks the server for these boards while the component is there. */
export function useWatching(shown: ShownRound, seats: readonly number[]): void {
  useLayoutEffect(() => shown.watch(seats), [shown, seats.join()]);
}

/** Follows `value` once it has held for a while, so that what it ends is seen first. */
export function useDelayed(value: boolean, milliseconds: number): boolean {
  const [delayed, setDelayed] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setDelayed, value ? milliseconds : 0, value);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return value && delayed;
}

/** Keeps each of `kept` that is still wanted in its place, and fills the other places with the rest of `wanted`. */
function inSteadyPlaces(kept: readonly number[], wanted: readonly number[]): number[] {
  const arriving = wanted.filter((seat) => !kept.includes(seat));
  const placed = kept.flatMap((seat) => (wanted.includes(seat) ? [seat] : arriving.splice(0, 1)));
  return [...placed, ...arriving];
}

/**
 * The seats to show. `choose` is asked again only now and then, since boards that swapped with every change
 * could not be followed. A new `occasion` asks it at once.
 */
export function useSteadySeats(
  choose: (shown: readonly number[]) => number[],
  everyMs: number,
  occasion: unknown,
): number[] {
  const [turn, setTurn] = useState(0);
  const last = useRef<number[]>([]);
  useEffect(() => {
    const timer = setInterval(() => setTurn((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  last.current = useMemo(() => inSteadyPlaces(last.current, choose(last.current)), [turn, occasion]);
  return last.current;
}
