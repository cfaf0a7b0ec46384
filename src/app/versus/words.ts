import type { MatchPlayer } from '../../formats/match.ts';
import { listOf, t } from '../../ui/text.ts';

export function titleOfMatch(players: readonly MatchPlayer[]): string {
  const [one, other] = players;
  if (players.length === 2) return t('{one} against {other}', { one: one.name, other: other.name });
  return t('Match of {count}', { count: players.length });
}

export function winnersOf(players: readonly MatchPlayer[], places: readonly number[]): string {
  const names = players.filter((_, seat) => places[seat] === 1).map(({ name }) => name);
  return listOf(names);
}
