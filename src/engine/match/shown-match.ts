import type { ReadonlySignal } from '@preact/signals';
import type { LogEntry } from '../../formats/match.ts';
import type { RunPublisher } from '../run-publisher.ts';

/** A match on screen, live or replayed. */
export interface ShownMatch {
  readonly seats: readonly RunPublisher[];
  readonly teams: readonly number[];
  readonly ticks: ReadonlySignal<number>;
  /** What has happened up to the moment that is shown. */
  readonly log: ReadonlySignal<readonly LogEntry[]>;
  /** Null until the end is shown. */
  readonly places: ReadonlySignal<readonly number[] | null>;
}
