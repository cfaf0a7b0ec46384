import type { Recorder } from '../../../../runs/run.ts';
import type { Move } from '../../formats/fumen.ts';
import type { BlocksEvent } from '../../rules/state.ts';
import type { BlocksView } from '../../rules/view.ts';

/** Each piece that a run locked, with the well as it was then. */
export function movesOf(whole: Recorder): Move[] {
  const run = whole.fromTheStart();
  const moves: Move[] = [];
  const wellNow = (): string[] => (run.view() as BlocksView).rows;
  let rows = wellNow();
  run.listener = (heard): void => {
    const event = heard as BlocksEvent;
    if (event.type === 'lock') moves.push({ rows, kind: event.kind, cells: event.cells });
    if (event.type === 'lock' || event.type === 'rise' || event.type === 'retake') rows = wellNow();
  };
  for (const [tick, input] of whole.inputs()) {
    run.tick(tick - run.ticks);
    run.repeat(input);
  }
  run.tick(whole.ticks - run.ticks);
  return moves;
}
