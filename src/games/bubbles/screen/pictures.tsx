import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Painter } from '../../../engine/paint.ts';
import { Picture } from '../../../ui/picture.tsx';
import { boardOf, lowestRow, ROW_HEIGHT } from '../rules/grid.ts';
import { depthOf, type Level } from '../rules/level.ts';
import { paintBoard, paintBubble } from './bubble-art.ts';
import './pictures.css';

export function BubbleIcon({ kind }: { kind: string }): JSX.Element {
  const paint = useCallback<Painter>(
    (brush, width, height) => paintBubble(brush, kind, width / 2, height / 2, Math.min(width, height) * 0.47),
    [kind],
  );
  return <Picture class="bubbles-icon" paint={paint} />;
}

export function Thumbnail({ level }: { level: Level }): JSX.Element {
  const paint = useCallback<Painter>(
    (brush, width, height) => {
      const board = boardOf(level);
      const radius = Math.min(width / (2 * level.width + 1), height / (3 + ROW_HEIGHT * Math.max(0, lowestRow(board))));
      paintBoard(brush, board, width / 2 - level.width * radius, radius / 2, radius);
    },
    [level],
  );
  return <Picture class="bubbles-thumbnail" paint={paint} />;
}

/** All of a level. A ring marks where bubbles were left or crossed the line, the thicker the more often. */
export function WholeLevel({ level, failures }: { level: Level; failures: ReadonlyMap<number, number> }): JSX.Element {
  const board = boardOf(level, depthOf(level));
  const lowest = Math.max(
    ...board.grid.cells.map(({ y }, cell) => (failures.has(cell) ? y : 0)),
    1 + ROW_HEIGHT * lowestRow(board),
  );
  const [wide, high] = [2 * level.width, lowest + 1];
  const paint = useCallback<Painter>(
    (brush, width, height) => {
      const radius = Math.min(width / wide, height / high);
      const left = (width - wide * radius) / 2;
      paintBoard(brush, board, left, 0, radius);
      for (const [cell, share] of failures) {
        const { x, y } = board.grid.cells[cell];
        const thickness = radius * (0.14 + 0.26 * share);
        brush.beginPath();
        brush.arc(left + x * radius, y * radius, 0.94 * radius - thickness / 2, 0, 2 * Math.PI);
        // The white edge shows the ring on a red bubble too.
        brush.strokeStyle = '#ffffff';
        brush.lineWidth = thickness + 0.12 * radius;
        brush.stroke();
        brush.strokeStyle = '#ff2850';
        brush.lineWidth = thickness;
        brush.stroke();
      }
    },
    [level, failures],
  );
  return (
    <span style={{ display: 'grid', width: '100%', maxHeight: '420px', aspectRatio: `${wide} / ${high}` }}>
      <Picture paint={paint} />
    </span>
  );
}
