// The ways into a round: from a lineup, from the round before, and from a save.
import type { Game } from '../../core/game.ts';
import { loadMatch } from '../../matches/load.ts';
import { garbageSeedFrom } from '../../matches/match.ts';
import { Referee } from '../../matches/referee.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { t } from '../../ui/text.ts';
import { findMatch, type MatchSavePoint } from '../device/saved-matches.ts';
import { currentPlayer } from '../players/players.ts';
import { type Lineup, playersOf, teamsOf } from './lineup.ts';
import { type Series, winsAfter } from './series.ts';

export interface Round {
  referee: Referee;
  series: Series;
  /** Who is playing on this device. */
  player: string;
  savePoint?: MatchSavePoint;
}

/** With a given seed the garbage is the same every time too, so that a challenge is fair. */
function seedsFrom(seed: string | undefined): { seed: string; garbageSeed: string } {
  return seed === undefined ? seedsFrom(freshSeed()) : { seed, garbageSeed: garbageSeedFrom(seed) };
}

export function firstRound(game: Game, lineup: Lineup, seed?: string): Round {
  const { seats, firstTo } = lineup;
  const settings = { seats: seats.length, teams: teamsOf(lineup), handicaps: seats.map(({ handicap }) => handicap) };
  return {
    referee: new Referee({ game, settings, players: playersOf(lineup), ...seedsFrom(seed) }),
    series: { firstTo, wins: seats.map(() => 0), controllers: seats.map(({ controller }) => controller) },
    player: currentPlayer().id,
  };
}

export function winsIn({ referee, series }: Round): number[] {
  return winsAfter(series, referee.settings.teams, referee.status().places);
}

export function isSeriesOver(round: Round): boolean {
  return winsIn(round).includes(round.series.firstTo);
}

/** The next round of a series, or the first of a new one. An unfinished round is played again. */
export function roundAfter(round: Round): Round {
  const { game, settings, seats } = round.referee;
  const wins = isSeriesOver(round) ? seats.map(() => 0) : winsIn(round);
  const referee = new Referee({ game, settings, players: seats, ...seedsFrom(undefined) });
  return { referee, series: { ...round.series, wins }, player: round.player };
}

export async function savedRound(game: Game, id: string): Promise<Round> {
  const { saved, replay } = await findMatch(id);
  const { series, player, revision } = saved;
  if (!series || saved.game !== game.id) throw new Error(t('That match cannot be played on here.'));
  return { referee: await loadMatch(replay), series, player, savePoint: { id, revision } };
}
