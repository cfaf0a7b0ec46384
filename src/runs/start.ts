import type { Message } from '../core/message.ts';
import type { Replay } from '../formats/replay.ts';

/**
 * How a run came to be played. It is stored with the run, so that the run resumes as what it was, and a restart
 * begins another of the same kind. The tags and fields are stored as they are spelled here.
 */
export type Start =
  /** On a seed that nobody chose, as a ranked run must be. */
  | { kind: 'fresh' }
  | { kind: 'seeded'; seed: string }
  /** A position with a name. Without a seed, every try has a fresh one. */
  | { kind: 'level'; title: Message; seed: string | null }
  /** A level of the server's gallery, which is told of every try. */
  | { kind: 'published'; id: string; title: Message; seed: string }
  /** One item of a class's assignment. Without a seed, every try has a fresh one. */
  | { kind: 'assignment'; id: string; item: number; title: Message; seed: string | null; forbidden: string[] }
  | { kind: 'daily'; day: string }
  /** Against the ghost of `replay`, whose player may have no name. */
  | { kind: 'race'; rival: string | null; replay: Replay }
  /** From the end of `replay`, which is another run up to some moment. `of` is that run's id. */
  | { kind: 'second-try'; of: string | null; replay: Replay };

type WithoutReplay<Each> = Each extends unknown ? Omit<Each, 'replay'> : never;

/** All that a list of runs needs. The replay may be long, so it is stored apart, once. */
export type StartSummary = WithoutReplay<Start>;

export function splitStart(start: Start): { summary: StartSummary; replay?: Replay } {
  if (!('replay' in start)) return { summary: start };
  const { replay, ...summary } = start;
  return { summary, replay };
}

export function joinStart(summary: StartSummary, replay: Replay): Start {
  return summary.kind === 'race' || summary.kind === 'second-try' ? { ...summary, replay } : summary;
}
