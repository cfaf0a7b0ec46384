import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { formatTicks } from '../../core/words.ts';
import { keymapOf } from '../../engine/input/actions.ts';
import { deviceInHand } from '../../engine/input/device.ts';
import { manifestOf, modeOf } from '../../manifests.ts';
import type { RoundPlan } from '../../rooms/plans.ts';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { loadScreen, themeOf } from '../games.ts';
import { Poster } from '../pages/poster.tsx';
import { ControlsNote } from '../play/controls-note.tsx';
import type { RoomProps } from './people.tsx';
import { Wait } from './wait.tsx';
import { goalOf, titleOfRound } from './words.ts';

/** What the next round is, how it is won and how it is played. */
export function Briefing({ room, snapshot, plan }: RoomProps & { plan: RoundPlan }): JSX.Element {
  const { game, mode, seconds } = plan;
  const manifest = manifestOf(game);
  const { value: screen } = useLoaded(() => loadScreen(game), [game]);
  const counts = { number: snapshot.played + 1, count: snapshot.played + snapshot.upcoming.length };
  return (
    <>
      <div class="room-body briefing" {...themeOf(game)}>
        <div class="briefing-picture">
          <Poster manifest={manifest} />
        </div>
        <div class="briefing-words">
          <p class="label">{t('Round {number} of {count}', counts)}</p>
          <h1>
            {manifest.title} <bdi>{t(titleOfRound(plan))}</bdi>
          </h1>
          <p class="briefing-goal">{t(goalOf(plan))}</p>
          <p class="muted">{t(mode === 'level' ? manifest.tagline : modeOf(game, mode).blurb)}</p>
          {seconds !== null && (
            <p class="badge">{t('Time limit {time}', { time: formatTicks(seconds * TICKS_PER_SECOND) })}</p>
          )}
          {screen && room.role === 'player' && (
            <>
              <ControlsNote screen={screen} mode={mode} keymap={keymapOf(game, screen)} device={deviceInHand.value} />
              <details class="briefing-rules">
                <summary>{t('How to play')}</summary>
                <div class="prose">{(plan.kind === 'race' ? screen : screen.versus)?.howToPlay(plan.mode)}</div>
              </details>
            </>
          )}
        </div>
      </div>
      <Wait room={room} snapshot={snapshot} />
    </>
  );
}
