import { ChevronDown, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Measure } from '../../core/measures.ts';
import type { LadderGame, LadderRow } from '../../ranking/ladder.ts';
import { rich, t } from '../../ui/text.ts';
import { addressOf, replaceAddress } from '../route.ts';
import { axisFor, formatFigure } from './figures.ts';

interface StandingsProps {
  ladder: string;
  rows: LadderRow[];
  measure: Measure | null;
  /** The bot whose games are shown at first. */
  opened: string | null;
}

function resultOf({ forfeit, value, won }: LadderGame, measure: Measure | null): string {
  if (forfeit !== null) return t('Forfeited');
  if (measure && value !== null) return t(measure.format(value));
  return won ? t('Won') : t('No win');
}

function Games({ ladder, row, measure }: { ladder: string; row: LadderRow; measure: Measure | null }): JSX.Element {
  const reasons = new Set(row.games.flatMap(({ forfeit }) => forfeit ?? []));
  return (
    <div class="standing-details">
      {[...reasons].map((reason) => (
        <p key={reason} class="standing-forfeit">
          <bdi>{reason}</bdi>
        </p>
      ))}
      <ul class="standing-games">
        {row.games.map((game, index) => (
          <li key={index}>
            <a
              href={addressOf(['ladder', ladder, game.replay], { bot: row.name })}
              data-earned={game.won || game.value !== null}
            >
              <Play size={16} aria-hidden="true" />
              <b>{resultOf(game, measure)}</b>{' '}
              <small>
                {game.opponent === null ? (
                  <bdi>{game.level ?? game.seed}</bdi>
                ) : (
                  rich('against <bdi>{name}</bdi>', { name: game.opponent })
                )}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function ErrorBar({ row, place }: { row: LadderRow; place(figure: number): number }): JSX.Element {
  const { estimate, interval } = row;
  return (
    <span class="error-bar" aria-hidden="true">
      {interval && (
        <span
          class="error-bar-span"
          style={{ left: `${place(interval.low)}%`, right: `${100 - place(interval.high)}%` }}
        />
      )}
      {estimate !== null && <span class="error-bar-dot" style={{ left: `${place(estimate)}%` }} />}
    </span>
  );
}

function recordOf({ games: { length: games }, counted, wins, forfeits }: LadderRow, measure: Measure | null): string {
  const played = measure
    ? t('A result in {counted, number} of {games, number}', { counted, games })
    : t('Won {wins, number} of {games, number}', { wins, games });
  if (forfeits === 0) return played;
  return t('{played} · {forfeits, plural, one {# forfeit} other {# forfeits}}', { played, forfeits });
}

export function Standings({ ladder, rows, measure, opened }: StandingsProps): JSX.Element {
  const [shown, setShown] = useState(opened);
  const place = axisFor(rows, measure);
  function toggle(bot: string): void {
    const next = bot === shown ? null : bot;
    replaceAddress(addressOf(['ladder', ladder], next === null ? {} : { bot: next }));
    setShown(next);
  }
  return (
    <ol class="bot-standings">
      {rows.map((row) => (
        <li key={row.name}>
          <button type="button" class="standing" aria-expanded={row.name === shown} onClick={() => toggle(row.name)}>
            <span class="rank" data-podium={row.rank <= 3 && row.estimate ? row.rank : undefined}>
              {row.rank}
            </span>{' '}
            <span class="standing-name">
              <bdi>{row.name}</bdi> <small>{recordOf(row, measure)}</small>
            </span>{' '}
            <ErrorBar row={row} place={place} />
            <span class="standing-figure">
              {row.estimate === null ? '–' : formatFigure(row.estimate, measure)}{' '}
              {row.interval && (
                <small>
                  {t('{low} to {high}', {
                    low: formatFigure(row.interval.low, measure),
                    high: formatFigure(row.interval.high, measure),
                  })}
                </small>
              )}
            </span>
            <ChevronDown size={20} aria-hidden="true" />
          </button>
          {row.name === shown && <Games ladder={ladder} row={row} measure={measure} />}
        </li>
      ))}
    </ol>
  );
}
