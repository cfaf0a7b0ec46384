import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Painter } from '../../../engine/paint.ts';
import { Picture } from '../../../ui/picture.tsx';
import { boardOf, lowestRow, ROW_HEIGHT } from '../rules/grid.ts';
import type { Level } from '../rules/level.ts';
import { paintBoard, paintBubble } from './bubble-art.ts';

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
