import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ShownMatch } from '../../engine/match/shown-match.ts';
import type { VersusScreen } from '../../engine/screen.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/match/face.tsx';
import { type Score, Wins } from '../../ui/match/plate.tsx';
import { colourOfTeam, ratesOf } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { seatRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import './results.css';

interface ResultsProps {
  /** Where the match is saved. */
  id: string;
  match: ShownMatch;
  versus: VersusScreen;
  players: readonly MatchPlayer[];
  places: readonly number[];
  scores?: readonly Score[];
}

/** The places of a match, with each seat's rates and the way to its review. */
export function Results({ id, match, versus, players, places, scores }: ResultsProps): JSX.Element {
  const order = [...places.keys()].sort((one, other) => places[one] - places[other]);
  return (
    <table class="results">
      <thead>
        <tr class="label">
          <th scope="col" colSpan={2}>
            <span class="unseen">{t('Place and player')}</span>
          </th>
          <th scope="col">{t('Attack/min')}</th>
          <th scope="col">{t(versus.pace.label)}</th>
          <th scope="col">{t('Review')}</th>
        </tr>
      </thead>
      <tbody>
        {order.map((seat) => {
          const [player, colour] = [players[seat], colourOfTeam(match.teams[seat])];
          const { attackPerMinute, pace } = ratesOf(match.seats[seat], versus);
          return (
            <tr key={seat} style={{ '--hue': colour }} data-place={places[seat]}>
              <td class="results-place">{places[seat]}</td>
              <th scope="row">
                <span class="results-player">
                  <Face player={player} colour={colour} mood={places[seat] === 1 ? 'glad' : 'calm'} />
                  <span>
                    <bdi>{player.name}</bdi>
                    {scores && <Wins {...scores[seat]} />}
                  </span>
                </span>
              </th>
              <td>{attackPerMinute}</td>
              <td>{pace}</td>
              <td>
                <Button
                  kind="quiet"
                  icon={GraduationCap}
                  label={t('Review {name}', { name: player.name })}
                  href={addressOf(['replays', seatRunId(id, seat), 'review'])}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
