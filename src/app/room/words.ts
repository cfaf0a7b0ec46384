import { type Message, msg, verbatim } from '../../core/message.ts';
import { modeOf } from '../../manifests.ts';
import type { RoundPlan } from '../../rooms/plans.ts';
import type { RaceStanding } from '../../rooms/standing.ts';

export function titleOfRound({ kind, game, mode, title }: RoundPlan): Message {
  if (kind === 'battle') return msg('Battle');
  if (kind === 'duels') return msg('Duels');
  return msg('Race: {title}', { title: title === null ? modeOf(game, mode).title : verbatim(title) });
}

/** What wins a round. */
export function goalOf({ kind, game, mode, retries }: RoundPlan): Message {
  if (kind === 'battle') return msg('Everyone plays in one match.');
  if (kind === 'duels') return msg('You face one neighbour in the standings. Outlast them.');
  const { measure, progress } = modeOf(game, mode);
  const goal = msg(
    '{unit, select, Time {The fastest finish wins.} Shots {The fewest shots win.} Moves {The fewest moves win.} other {The highest score wins.}} {retries, select, true {Try as often as you like: your best counts.} other {You have one try.}} Of equal results, the earlier is ahead.',
    { unit: measure?.unit ?? 'Score', retries: String(retries) },
  );
  return progress ? msg('{goal} Those who do not finish are placed by how far they come.', { goal }) : goal;
}

/** A seat's value, or how far it has come without one. In a match that is its attack. */
export function resultOf({ kind, game, mode }: RoundPlan, { value, progress }: RaceStanding): Message {
  if (kind !== 'race') return msg('{attack} sent', { attack: progress });
  const { measure, progress: ownProgress } = modeOf(game, mode);
  if (value !== null && measure) return measure.format(value);
  return ownProgress?.format(progress) ?? msg('{score, number}', { score: progress });
}
