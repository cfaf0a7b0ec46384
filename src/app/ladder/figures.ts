// How a ladder's numbers are written, and where its bars lie.
import type { Measure } from '../../core/measures.ts';
import type { LadderRow } from '../../ranking/ladder.ts';
import { t } from '../../ui/text.ts';

/** Without a measure, a figure is a share of wins. */
export function formatFigure(figure: number, measure: Measure | null): string {
  if (!measure) return t('{share, number, percent}', { share: figure });
  if (measure.unit === 'Time') return t(measure.format(Math.max(0, Math.round(figure))));
  const rounded = Math.abs(figure) < 100 ? Math.round(figure * 10) / 10 : Math.round(figure);
  return t('{count, number}', { count: rounded || 0 });
}

/** Returns where a figure lies on an axis that holds every bar, from 0 to 100. */
export function axisFor(rows: readonly LadderRow[], measure: Measure | null): (figure: number) => number {
  const ends = rows.flatMap(({ estimate, interval }) => (interval ? [interval.low, interval.high] : (estimate ?? [])));
  const [least, most] = measure ? [Math.min(...ends), Math.max(...ends)] : [0, 1];
  return (figure) => (most > least ? (100 * (figure - least)) / (most - least) : 50);
}
