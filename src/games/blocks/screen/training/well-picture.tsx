import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Painter } from '../../../../engine/paint.ts';
import { patterns } from '../../../../engine/settings.ts';
import { Picture } from '../../../../ui/picture.tsx';
import { WIDTH } from '../../rules/well.ts';
import { paintGem } from '../art.ts';
import './training.css';

/** Rows, top first, standing on the floor of a well that is `height` rows high. */
export function WellPicture({ rows, height = rows.length }: { rows: readonly string[]; height?: number }): JSX.Element {
  const marked = patterns.value;
  const paint = useCallback<Painter>(
    (brush, width, floor) => {
      const size = width / WIDTH;
      rows.toReversed().forEach((row, y) => {
        [...row.toUpperCase()].forEach((letter, x) => {
          if (letter !== '.') paintGem(brush, letter, x * size, floor - (y + 1) * size, size, marked);
        });
      });
    },
    [rows.join(), marked],
  );
  return (
    <span class="blocks-well-picture" style={{ aspectRatio: `${WIDTH} / ${height}` }}>
      <Picture paint={paint} />
    </span>
  );
}
