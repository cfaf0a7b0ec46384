import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { ShownMatch } from '../../engine/match/shown-match.ts';
import type { VersusScreen } from '../../engine/screen.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { Stat } from '../arena.tsx';
import { t } from '../text.ts';
import { Face, type Mood } from './face.tsx';
import { hasTeams, letterOfTeam, ratesOf } from './seat.ts';

const GLAD_TICKS = 70;

export interface Score {
  wins: number;
  firstTo: number;
}

interface SeatOfMatch {
  match: ShownMatch;
  seat: number;
  versus: VersusScreen;
}

function moodOf({ match, seat, versus }: SeatOfMatch): Mood {
  const { status, view } = match.seats[seat];
  const { outcome, ticks } = status.value;
  if (outcome !== 'playing') return outcome === 'won' ? 'glad' : 'out';
  if (versus.isInDanger(view.value)) return 'worried';
  const attack = match.log.value.findLast((entry) => entry.seat === seat);
  return attack && ticks - attack.tick < GLAD_TICKS ? 'glad' : 'calm';
}

/** A dot for each round that the series takes, filled for those that were won. */
export function Wins({ wins, firstTo }: Score): JSX.Element | null {
  if (firstTo === 1) return null;
  return (
    <span class="wins" role="img" aria-label={t('{wins} of {firstTo} wins', { wins, firstTo })}>
      {Array.from({ length: firstTo }, (_, round) => (
        <span key={round} data-won={round < wins} />
      ))}
    </span>
  );
}

function Rates({ match, seat, versus }: SeatOfMatch): JSX.Element {
  const shown = match.seats[seat];
  // Numbers that changed in every frame could not be read.
  const moment = useComputed(() => {
    const { ticks, outcome } = shown.status.value;
    return `${Math.floor(ticks / TICKS_PER_SECOND)} ${outcome}`;
  }).value;
  const { attackPerMinute, pace } = ratesOf(shown, versus);
  return (
    <dl class="plate-rates" data-moment={moment}>
      <Stat id="attack-per-minute" label={t('Attack/min')} value={attackPerMinute} />
      <Stat id="pace" label={t(versus.pace.label)} value={pace} />
    </dl>
  );
}

interface PlateProps extends SeatOfMatch {
  player: MatchPlayer;
  colour: string;
  score?: Score;
  showsRates: boolean;
}

/** Who plays a board, and how they are doing. */
export function Plate({ player, colour, score, showsRates, ...ofMatch }: PlateProps): JSX.Element {
  const { teams } = ofMatch.match;
  const team = teams[ofMatch.seat];
  const mood = useComputed(() => moodOf(ofMatch)).value;
  return (
    <div class="plate">
      <Face player={player} colour={colour} mood={mood} />
      <div class="plate-words">
        <bdi class="plate-name">{player.name}</bdi>
        <span class="plate-facts">
          {hasTeams(teams) && <span class="plate-team">{t('Team {letter}', { letter: letterOfTeam(team) })}</span>}
          {player.level !== null && <span class="plate-level">{t('Level {level}', { level: player.level })}</span>}
          {score && <Wins {...score} />}
        </span>
      </div>
      {showsRates && <Rates {...ofMatch} />}
    </div>
  );
}
