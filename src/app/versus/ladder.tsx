import { Check, Play, StepForward, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Manifest } from '../../core/manifest.ts';
import { TOP_LEVEL, VERSUS } from '../../core/versus.ts';
import { modeOf } from '../../manifests.ts';
import { botName } from '../../matches/roster.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/match/face.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { listResults } from '../device/results.ts';
import { listMatches } from '../device/saved-matches.ts';
import { currentPlayer } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { beatenLevels, LEVELS, levelAfter } from './progress.ts';
import './ladder.css';

/** The levels that the player has beaten, and their last match if it is unfinished. */
async function progressIn(game: string, player: string): Promise<{ beaten: number[]; unfinished?: string }> {
  const [results, matches] = await Promise.all([listResults(game), listMatches()]);
  const last = matches.find((match) => match.game === game && match.player === player && match.series);
  return { beaten: beatenLevels(results), unfinished: last && !last.places ? last.id : undefined };
}

/** A game's ten bots. Any can be played; the one after the strongest that was beaten is offered. */
export function Ladder({ manifest, leadsToLobby }: { manifest: Manifest; leadsToLobby?: boolean }): JSX.Element {
  const player = currentPlayer().id;
  const { value: progress } = useLoaded(() => progressIn(manifest.id, player), [manifest, player]);
  const { beaten = [], unfinished } = progress ?? {};
  const next = levelAfter(beaten);
  const mode = modeOf(manifest.id, VERSUS);
  const address = (params?: Record<string, string>): string => addressOf([manifest.id, VERSUS], params);
  return (
    <section class="panel ladder" aria-busy={!progress}>
      <div class="ladder-words">
        <h2>{leadsToLobby ? t(mode.title) : t('Climb the ladder')}</h2>
        <p class="muted">
          {beaten.includes(TOP_LEVEL) ? t('You have beaten the strongest bot there is.') : t(mode.blurb)}
        </p>
      </div>
      <ol class="ladder-bots">
        {LEVELS.map((level) => {
          const [name, isBeaten] = [botName(level), beaten.includes(level)];
          const label = isBeaten
            ? t('{name}, level {level}, beaten', { name, level })
            : t('{name}, level {level}', { name, level });
          return (
            <li key={level}>
              <a
                href={address({ bot: String(level) })}
                aria-label={label}
                aria-current={level === next ? 'step' : undefined}
                data-ahead={level > next}
              >
                <Face player={{ name, level }} mood={level === next ? 'glad' : 'calm'} />
                <span class="ladder-level" data-beaten={isBeaten}>
                  {isBeaten ? <Check size={13} strokeWidth={4} /> : level}
                </span>
                {name}
              </a>
            </li>
          );
        })}
      </ol>
      <div class="ladder-buttons">
        {leadsToLobby && (
          <Button icon={Users} href={address()}>
            {t('With friends')}
          </Button>
        )}
        {unfinished && (
          <Button icon={StepForward} href={address({ match: unfinished })}>
            {t('Go on')}
          </Button>
        )}
        <Button kind="primary" icon={Play} disabled={!progress} href={address({ bot: String(next) })}>
          {t('Play {bot}', { bot: botName(next) })}
        </Button>
      </div>
    </section>
  );
}
