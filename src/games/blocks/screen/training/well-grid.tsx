import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../core/maths.ts';
import { capturePointer, pointerOn } from '../../../../engine/input/pointer.ts';
import { t } from '../../../../ui/text.ts';
import type { Cell } from '../../rules/pieces.ts';
import { WIDTH } from '../../rules/well.ts';
import { WellPicture } from './well-picture.tsx';

const ARROWS: Record<string, Cell | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface WellGridProps {
  /** Top row first. */
  rows: string[];
  colour: string;
  onPaint(cells: Cell[], letter: string): void;
}

/** Every cell on the way from one to the other, since a quick hand skips some. */
function cellsBetween([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x + ((toX - x) * step) / steps),
    Math.round(y + ((toY - y) * step) / steps),
  ]);
}

/** A stroke that begins on a cell of its own colour erases. */
export function WellGrid({ rows, colour, onPaint }: WellGridProps): JSX.Element {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<{ letter: string; last: Cell } | null>(null);
  const within = (x: number, y: number): Cell => [clamp(x, 0, WIDTH - 1), clamp(y, 0, rows.length - 1)];
  const letterAt = ([x, y]: Cell): string => rows[rows.length - 1 - y][x];
  const letterFor = (cell: Cell): string => (letterAt(cell) === colour ? '.' : colour);
  const follow = (event: PointerEvent): void => {
    const { x, y, width, height } = pointerOn(event, event.currentTarget as Element);
    const cell = within(Math.floor((x / width) * WIDTH), Math.floor((1 - y / height) * rows.length));
    if (event.type === 'pointerdown') {
      capturePointer(event);
      stroke.current = { letter: letterFor(cell), last: cell };
    }
    if (!stroke.current) return;
    onPaint(cellsBetween(stroke.current.last, cell), stroke.current.letter);
    stroke.current.last = cell;
    setCursor(cell);
  };
  const lift = (): void => {
    stroke.current = null;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) setCursor(within(cursor[0] + arrow[0], cursor[1] + arrow[1]));
    else if (event.key === ' ' || event.key === 'Enter') onPaint([cursor], letterFor(cursor));
    else return;
    event.preventDefault();
  };
  return (
    <div
      class="blocks-grid"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
      tabIndex={0}
      aria-label={t('The well. Arrow keys choose a cell, and Space paints it.')}
      style={{ '--rows': rows.length, '--x': cursor[0], '--y': cursor[1] }}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={onKeyDown}
    >
      <WellPicture rows={rows} />
      <span class="unseen" aria-live="polite">
        {t('Column {column}, row {row}: {filled, select, yes {filled} other {empty}}', {
          column: cursor[0] + 1,
          row: cursor[1] + 1,
          filled: letterAt(cursor) === '.' ? 'no' : 'yes',
        })}
      </span>
    </div>
  );
}
