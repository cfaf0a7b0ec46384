import { ArrowDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../../../core/maths.ts';
import type { Design } from '../../../../editor/design.ts';
import { capturePointer, pointerOn } from '../../../../engine/input/pointer.ts';
import { t } from '../../../../ui/text.ts';
import { boardOf, cellAt, type Point, ROW_HEIGHT, rowLength } from '../../rules/grid.ts';
import { EMPTY, KIND_NAMES } from '../../rules/kinds.ts';
import { looseCells } from '../../rules/landing.ts';
import type { Level } from '../../rules/level.ts';
import { BubbleIcon } from '../pictures.tsx';
import { lineY } from '../tank-art.ts';
import { cellUnder } from './edits.ts';
import { Gestures, type Hand } from './gestures.ts';

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The design's cells. Pointers work on the whole grid; each cell is also a button, for keys and screen readers. */
export function Grid({ design, hand }: { design: Design<Level>; hand: () => Hand }): JSX.Element {
  const { level } = design;
  const board = boardOf(level);
  const loose = new Set(looseCells(board));
  const gestures = useMemo(() => new Gestures(design, hand), [design, hand]);
  useEffect(() => () => gestures.cancel(), [gestures]);
  const [focused, setFocused] = useState(0);
  const [across, down] = [2 * level.width, 2 + ROW_HEIGHT * Math.max(0, level.rows.length - 1)];

  function pointOf(event: MouseEvent): Point {
    const { x, y, width } = pointerOn(event, event.currentTarget as Element);
    return { x: (x / width) * across, y: (y / width) * across };
  }

  function describeCell(cell: number): string {
    const { row, column } = board.grid.cells[cell];
    const values = { row: row + 1, column: column + 1, kind: KIND_NAMES[board.kinds[cell]] };
    return loose.has(cell)
      ? t('Row {row}, column {column}: {kind}, falls at the start', values)
      : t('Row {row}, column {column}: {kind}', values);
  }

  function onKeyDown(event: KeyboardEvent, cell: number): void {
    if (event.key === 'Delete' || event.key === 'Backspace') gestures.erase(cell);
    if (!Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    const [from, step] = [board.grid.cells[cell], STEPS[event.key]];
    const row = clamp(from.row + step[0], 0, level.rows.length - 1);
    const to = cellAt(level.width, row, clamp(from.column + step[1], 0, rowLength(level.width, row) - 1));
    (event.currentTarget as Element).parentElement?.querySelector<HTMLElement>(`[data-cell="${to}"]`)?.focus();
  }

  return (
    <fieldset
      class="bubbles-grid"
      aria-label={t('Grid')}
      data-mirror={hand().mirror}
      style={{
        '--across': across,
        '--down': down,
        '--down-to-line': level.line === null ? down : lineY(level.line) + 0.3,
      }}
      onPointerDown={(event) => {
        const cell = cellUnder(level, pointOf(event));
        if (event.button === 2 && cell !== undefined) gestures.erase(cell);
        if (event.button !== 0) return;
        capturePointer(event);
        gestures.down(event.pointerId, pointOf(event));
      }}
      onPointerMove={(event) => gestures.move(event.pointerId, pointOf(event))}
      onPointerUp={(event) => gestures.up(event.pointerId, pointOf(event))}
      onPointerCancel={() => gestures.cancel()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {board.grid.cells.map(({ x, y, row, column }, cell) => (
        <button
          key={`${row} ${column}`}
          type="button"
          data-cell={cell}
          data-kind={board.kinds[cell]}
          data-loose={loose.has(cell)}
          aria-label={describeCell(cell)}
          tabIndex={cell === Math.min(focused, board.kinds.length - 1) ? 0 : -1}
          style={{ '--x': x, '--y': y }}
          onFocus={() => setFocused(cell)}
          onKeyDown={(event) => onKeyDown(event, cell)}
          onClick={({ detail }) => detail === 0 && gestures.tap(cell)}
        >
          {board.kinds[cell] !== EMPTY && <BubbleIcon kind={board.kinds[cell]} />}
          {loose.has(cell) && <ArrowDown aria-hidden="true" strokeWidth={3} />}
        </button>
      ))}
      {level.line !== null && <hr style={{ '--y': lineY(level.line) }} />}
    </fieldset>
  );
}
