import { ArrowRight, Film, LogOut, RotateCcw, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { TOP_LEVEL, VERSUS } from '../../core/versus.ts';
import { botName } from '../../matches/roster.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/match/face.tsx';
import { colourOfTeam, hasTeams, letterOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { Panel } from '../play/panel.tsx';
import { addressOf } from '../route.ts';
import { ladderLevelOf } from './progress.ts';
import { Results } from './results.tsx';
import { isSeriesOver, winsIn } from './round.ts';
import { isDraw } from './series.ts';
import type { MatchSession } from './session.ts';
import { shareMatch } from './share.ts';

interface EndScreenProps {
  session: MatchSession;
  places: readonly number[];
  back: string;
}

function headlineOf({ round, people, driver: { teams } }: MatchSession, places: readonly number[]): string {
  const winner = places.indexOf(1);
  if (isDraw(teams, places)) return t('A draw!');
  if (people.length === 1 && places[people[0]] === 1) return t('You win!');
  if (hasTeams(teams)) return t('Team {letter} wins!', { letter: letterOfTeam(teams[winner]) });
  return t('{name} wins!', { name: round.referee.seats[winner].name });
}

function sublineOf({ round, people }: MatchSession, beaten: number | undefined): string | undefined {
  const { series, referee } = round;
  if (series.firstTo > 1) {
    if (isSeriesOver(round)) return t('That takes the series.');
    return t('The first to {firstTo} takes the series.', { firstTo: series.firstTo });
  }
  if (beaten === TOP_LEVEL) return t('You have beaten the strongest bot there is.');
  if (beaten)
    return t('{bot} is beaten: level {level} of {top}.', { bot: botName(beaten), level: beaten, top: TOP_LEVEL });
  const message = people.length === 1 ? referee.seats[people[0]].run.status().message : null;
  return message ? t(message) : undefined;
}

export function EndScreen({ session, places, back }: EndScreenProps): JSX.Element {
  const { round, driver, saver, people } = session;
  const { referee, series } = round;
  const isOver = isSeriesOver(round) || series.firstTo === 1;
  const hasWon = people.length === 1 && referee.seats[people[0]].run.outcome === 'won';
  const beaten = hasWon && isOver ? ladderLevelOf(referee) : undefined;
  const next = beaten !== undefined && beaten < TOP_LEVEL ? beaten + 1 : undefined;
  const winners = isDraw(driver.teams, places) ? [] : [...places.keys()].filter((seat) => places[seat] === 1);
  const scores = winsIn(round).map((wins) => ({ wins, firstTo: series.firstTo }));
  const { versus } = session.screen;
  return (
    <Panel label={t('End of the match')}>
      <div
        class="overlay-head match-end"
        data-outcome="won"
        style={{ '--hue': colourOfTeam(driver.teams[places.indexOf(1)]) }}
      >
        <p class="match-winners">
          {winners.map((seat) => (
            <Face key={seat} player={referee.seats[seat]} colour={colourOfTeam(driver.teams[seat])} mood="glad" />
          ))}
        </p>
        <h2>{headlineOf(session, places)}</h2>
        <p class="muted" role="alert">
          {sublineOf(session, beaten)}
        </p>
        <Results id={saver.id} match={driver} versus={versus} players={referee.seats} places={places} scores={scores} />
      </div>
      <div class="overlay-buttons">
        {next && (
          <Button kind="primary" icon={ArrowRight} href={addressOf([referee.game.id, VERSUS], { bot: String(next) })}>
            {t('Play {bot}', { bot: botName(next) })}
          </Button>
        )}
        <Button
          kind={next ? 'plain' : 'primary'}
          icon={isOver ? RotateCcw : ArrowRight}
          onClick={() => session.playOn()}
        >
          {isOver ? t('Rematch') : t('Next round')}
        </Button>
        <Button icon={Film} href={addressOf(['matches', saver.id])}>
          {t('Watch')}
        </Button>
        <Button icon={Share2} onClick={() => shareMatch(referee)}>
          {t('Share')}
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          {t('Leave')}
        </Button>
      </div>
    </Panel>
  );
}
