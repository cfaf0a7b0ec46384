import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capturePointer, pointerOn } from '../../../engine/input/pointer.ts';
import { Field } from '../../../ui/arena.tsx';
import type { DashControls } from './controls.ts';

/** A pointer that strays further than this is dragging the track, not tapping it. */
const TAP_SLOP = 10;

/** A tap on a tile moves there. A drag or the wheel looks along the track. */
export function TrackField({ controls }: { controls: DashControls }): JSX.Element {
  const press = useRef<{ id: number; x: number; dragging: boolean } | null>(null);
  const { camera, aimed } = controls;
  const moveUnder = (event: PointerEvent): number | null =>
    controls.moveTo(camera.tileAt(pointerOn(event, event.currentTarget as Element).x));
  const letGo = (): void => {
    press.current = null;
    aimed.value = null;
  };
  return (
    <Field
      style={{ cursor: controls.live && aimed.value !== null ? 'pointer' : 'grab' }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        capturePointer(event);
        press.current = { id: event.pointerId, x: event.clientX, dragging: false };
        aimed.value = moveUnder(event);
      }}
      onPointerMove={(event) => {
        const held = press.current;
        if (held?.id === event.pointerId && (held.dragging || Math.abs(event.clientX - held.x) > TAP_SLOP)) {
          camera.look((held.x - event.clientX) / camera.tile);
          press.current = { ...held, x: event.clientX, dragging: true };
          aimed.value = null;
        } else if (!held) aimed.value = moveUnder(event);
      }}
      onPointerUp={(event) => {
        // The move is the one that the press showed, even if the track has scrolled since.
        const move = press.current?.id === event.pointerId ? aimed.value : null;
        letGo();
        if (move !== null) controls.move(move);
      }}
      onPointerCancel={letGo}
      onPointerLeave={letGo}
      onWheel={({ deltaX, deltaY, ctrlKey }) => !ctrlKey && camera.look((deltaX + deltaY) / camera.tile)}
    />
  );
}
