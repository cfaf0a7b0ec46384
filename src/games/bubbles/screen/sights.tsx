import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capturePointer, pointerOn } from '../../../engine/input/pointer.ts';
import { FIELD_HEIGHT, type Point } from '../rules/grid.ts';
import type { BubblesControls } from './controls.ts';

/** In the tank's own measure, also for a point outside it. */
function pointOf(event: PointerEvent, tankWidth: number): Point {
  const stage = event.currentTarget as Element;
  const { x, y, width, height } = pointerOn(event, stage.querySelector('.field') ?? stage);
  return { x: tankWidth + ((x - width / 2) / height) * FIELD_HEIGHT, y: (y / height) * FIELD_HEIGHT };
}

const SECOND_BUTTON = 2;

const isOnButton = ({ target }: PointerEvent): boolean => (target as Element).closest('button') !== null;

/** Takes aim from anywhere on the stage, so that a thumb need not cover the tank. */
export function Sights({
  controls,
  children,
}: {
  controls: BubblesControls;
  children: ComponentChildren;
}): JSX.Element {
  /** The pointers that went down here, and whether each has aimed since. */
  const down = useRef(new Map<number, boolean>()).current;
  const { width } = controls.run.view.peek();
  return (
    <div
      class="bubbles-sights"
      onPointerDown={(event) => {
        if (event.button === SECOND_BUTTON) controls.press('swap');
        if (event.button !== 0 || isOnButton(event)) return;
        capturePointer(event);
        down.set(event.pointerId, controls.pointAt(pointOf(event, width), false));
      }}
      onPointerMove={(event) => {
        const dragging = down.has(event.pointerId);
        if (controls.pointAt(pointOf(event, width), dragging) && dragging) down.set(event.pointerId, true);
      }}
      onPointerUp={(event) => {
        const isAbove = controls.pointAt(pointOf(event, width), false);
        if (down.get(event.pointerId) && isAbove) controls.fire();
        down.delete(event.pointerId);
      }}
      onPointerCancel={({ pointerId }) => down.delete(pointerId)}
    >
      {children}
    </div>
  );
}
