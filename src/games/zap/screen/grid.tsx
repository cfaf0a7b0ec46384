// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out mirrored
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: keys go through the player's own bindings
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { capturePointer, pointerOn } from '../../../engine/input/pointer.ts';
import { t } from '../../../ui/text.ts';
import { allCells, type Cell, sameCell } from '../rules/board.ts';
import type { Aiming } from './aiming.ts';

/**
 * The board as invisible HTML over the picture, for pointers and screen readers. A mouse aims by hovering.
 * A finger aims by touching or sliding, and a second tap on the same cell confirms.
 */
export function Grid({ controls }: { controls: Aiming }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const touch = useRef<{ confirms: boolean } | null>(null);
  const { size } = controls;
  const layout = controls.layout.value;
  const focused = controls.aim.value ?? controls.ship;
  const names = controls.names.value;
  const cells = allCells(size).map((cell, index) => ({ cell, name: names[index] }));

  useSignalEffect(() => {
    const aim = controls.keyedAims.value > 0 && controls.aim.peek();
    if (aim) grid.current?.querySelector<HTMLElement>(`[data-cell="${aim}"]`)?.focus();
  });

  function cellUnder(event: PointerEvent): Cell {
    const { x, y, width, height } = pointerOn(event, event.currentTarget as Element);
    const step = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
    return layout.cellAt(step(x / width, layout.across), step(y / height, layout.down));
  }

  function follow(event: PointerEvent): void {
    const cell = cellUnder(event);
    if (touch.current && !(controls.aim.value && sameCell(cell, controls.aim.value))) touch.current.confirms = false;
    controls.aimAt(cell);
  }

  function onPointerDown(event: PointerEvent): void {
    touch.current = event.pointerType === 'mouse' ? null : { confirms: true };
    if (touch.current) capturePointer(event);
    follow(event);
  }

  function onPointerUp(): void {
    if (touch.current?.confirms && controls.aim.value) controls.choose(controls.aim.value);
    touch.current = null;
  }

  const rows = Array.from({ length: size.height }, (_, row) => cells.slice(row * size.width, (row + 1) * size.width));
  return (
    <div
      ref={grid}
      role="grid"
      class="zap-grid"
      aria-label={t('Star chart')}
      style={{ gridTemplate: `repeat(${layout.down}, 1fr) / repeat(${layout.across}, 1fr)` }}
      onPointerDown={onPointerDown}
      onPointerMove={follow}
      onPointerUp={onPointerUp}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === 'mouse') controls.aim.value = null;
      }}
      // Keeps a tap from also counting as a click.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
    >
      {rows.reverse().map((row) => (
        <div key={row[0].cell[0]} role="row">
          {row.map(({ cell, name }) => {
            const { x, y } = layout.placeOf(cell);
            return (
              <div
                key={cell[1]}
                role="gridcell"
                aria-label={name}
                data-cell={String(cell)}
                tabIndex={sameCell(cell, focused) ? 0 : -1}
                style={{ gridArea: `${y + 1} / ${x + 1}` }}
                onFocus={() => controls.aimAt(cell)}
                onClick={() => controls.choose(cell)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
