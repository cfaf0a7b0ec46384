// Goals unlock scarves and never power, so the rules know nothing of them. Each is met within one run.
import { type Message, msg } from '../../../../core/message.ts';
import type { ExpeditionView } from '../../rules/expedition/view.ts';
import type { Region } from '../../rules/regions.ts';
import type { Feats, Leg } from './feats.ts';

export interface Goal {
  /** It is stored, and so never changes. */
  id: string;
  title: Message;
  needed: number;
  progress(view: ExpeditionView, feats: Feats): number;
}

const ACTIVE_GOALS = 3;

function counted(
  name: string,
  title: (count: number) => Message,
  progress: Goal['progress'],
): (needed: number) => Goal {
  return (needed) => ({ id: `${name}-${needed}`, title: title(needed), needed, progress });
}

const columns = counted(
  'columns',
  (count) => msg('Cross {count, number} columns', { count }),
  (view) => view.score,
);
const perfects = counted(
  'perfects',
  (count) => msg('{count, plural, one {Make a perfect landing} other {Make # perfect landings}}', { count }),
  (view) => view.perfects,
);
const chain = counted(
  'chain',
  (count) => msg('Build a chain of {count}', { count }),
  (view) => view.longestChain,
);
const fruit = counted(
  'fruit',
  (count) => msg('Pick {count} fruit', { count }),
  (view) => view.harvested,
);
const seconds = counted(
  'seconds',
  (count) => msg('Stay aloft for {count} seconds', { count }),
  (_, feats) => feats.longestSeconds,
);
const flight = counted(
  'flight',
  (count) => msg('Fly {count} columns at once', { count }),
  (_, feats) => feats.longestColumns,
);
const streak = counted(
  'streak',
  (count) => msg('Make {count} perfect landings in a row', { count }),
  (_, feats) => feats.longestStreak,
);
const full = counted(
  'full',
  (count) => msg('Make {count} perfect landings with a full chain', { count }),
  (_, feats) => feats.atFullChain,
);

function crossing(region: Region, title: Message, isMet: (leg: Leg) => boolean): Goal {
  return {
    id: region,
    title,
    needed: 1,
    progress: (_, { legs }) => Number(legs.some((leg) => leg.region === region && isMet(leg))),
  };
}

/** From the easiest on. */
export const GOALS: readonly Goal[] = [
  perfects(1),
  columns(400),
  flight(20),
  fruit(3),
  chain(2),
  columns(800),
  perfects(8),
  flight(50),
  fruit(12),
  chain(3),
  crossing('meadow', msg('Cross the Meadow with 4 perfect landings'), (leg) => leg.perfects >= 4),
  columns(1500),
  seconds(3),
  crossing('dunes', msg('Cross the Dunes with 3 fruit picked there'), (leg) => leg.fruit >= 3),
  streak(4),
  chain(5),
  crossing('peaks', msg('Cross the Peaks with 4 perfect landings'), (leg) => leg.perfects >= 4),
  columns(2400),
  perfects(25),
  crossing('lakes', msg('Cross the Lakes dry'), (leg) => leg.splashes === 0),
  flight(100),
  fruit(30),
  crossing('forest', msg('Cross the Forest without a bad landing'), (leg) => leg.stumbles === 0),
  full(5),
  columns(3600),
  crossing('mesa', msg('Cross the Mesa dry and without a bad landing'), (leg) => leg.stumbles + leg.splashes === 0),
  streak(12),
  perfects(60),
  full(25),
  columns(5000),
];

export function activeGoals(met: ReadonlySet<string>): Goal[] {
  return GOALS.filter(({ id }) => !met.has(id)).slice(0, ACTIVE_GOALS);
}
