import { ChevronsRight, Flag, X, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ShownRun } from '../../../engine/screen.ts';
import { ArenaNote, Gauge, Stat } from '../../../ui/arena.tsx';
import { Stars } from '../../../ui/stars.tsx';
import { numberOf, t } from '../../../ui/text.ts';
import { lessonFor } from '../levels/campaign.ts';
import { MOST_STARS, starsFor, TWO_STAR_MARGIN } from '../rules/stars.ts';
import { type DashView, wouldLose } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { canAfford, HOPS, REST, RESTED } from '../rules/track.ts';
import { ACTIONS, type DashControls } from './controls.ts';
import { TrackField } from './field.tsx';
import { LevelMap } from './map.tsx';
import { aheadWords, outcomeWords, positionWords } from './narration.ts';
import type { DashTypes } from './types.ts';
import './hud.css';

/** The stars that the run has won, or would win by finishing with its next move. */
function starsInReach({ moves, par, ending }: DashView): number {
  if (par === null || (ending && ending !== 'won')) return 0;
  return starsFor(ending ? moves : moves + 1, par);
}

function Stats({ view }: { view: DashView }): JSX.Element {
  const { energy, openingEnergy, target, moves, par } = view;
  const full = Math.max(openingEnergy ?? 0, target, RESTED);
  return (
    <dl class="dash-stats">
      <Stat id="moves" label={t('Moves')} value={moves} unit={par === null ? t('no par') : t('par {par}', { par })}>
        <Stars count={starsInReach(view)} size={15} />
      </Stat>
      {energy !== null && (
        <Stat
          id="energy"
          label={t('Energy')}
          value={numberOf(energy)}
          unit={target > 0 ? t('finish with {target, number}', { target }) : undefined}
        >
          <Gauge share={energy / full} mark={target > 0 ? target / full : undefined} low={energy < target} />
        </Stat>
      )}
    </dl>
  );
}

function MoveButton({ view, move, controls }: { view: DashView; move: number; controls: DashControls }): JSX.Element {
  const { tiles, tile, energy, ending } = view;
  const { to } = stepFrom(tiles, tile, move);
  const loses = canAfford(energy, move) && wouldLose(view, move);
  const Sign = loses ? X : to === tiles.length - 1 ? Flag : to > tile + move ? ChevronsRight : undefined;
  const aim = (at: number | null): void => {
    controls.aimed.value = at;
  };
  return (
    <button
      type="button"
      class="dash-move"
      data-loses={loses && !ending}
      aria-label={t('{move}: {outcome}', { move: ACTIONS[move].label, outcome: outcomeWords(view, move) })}
      aria-disabled={ending !== null || !canAfford(energy, move)}
      onMouseDown={(event) => event.preventDefault()}
      onPointerEnter={() => aim(move)}
      onPointerLeave={() => aim(null)}
      onFocus={() => aim(move)}
      onBlur={() => aim(null)}
      onClick={() => controls.move(move)}
    >
      <strong>{move}</strong>
      <small>
        {move === REST ? t('Rest +1') : energy === null ? t('Hop') : t('Hop −{cost}', { cost: move })}
        {energy !== null && <Zap size={12} fill="currentColor" />}
      </small>
      {Sign && !ending && <Sign class="dash-sign" size={16} strokeWidth={3} />}
    </button>
  );
}

export function Hud({ run, controls }: { run: ShownRun<DashTypes>; controls: DashControls }): JSX.Element {
  const view = run.view.value;
  const note = useContext(ArenaNote);
  const lesson = lessonFor({ tiles: view.tiles, energy: view.openingEnergy, target: view.target });
  const route = run.automatic.value ? (run.advice.value?.route ?? '') : '';
  const refusal = controls.refusal.value;
  return (
    <div class="dash-hud">
      <Stats view={view} />
      <LevelMap view={view} peek={controls.camera.peek.value} route={route} />
      <div class="dash-slot">
        <TrackField controls={controls} />
        {lesson && controls.live && <p class="dash-lesson">{t(lesson)}</p>}
      </div>
      <div class="dash-note">{note}</div>
      {controls.live && (
        <fieldset class="dash-moves" aria-label={t('Moves')}>
          {[...(view.energy === null ? [] : [REST]), ...HOPS].map((move) => (
            <MoveButton key={move} view={view} move={move} controls={controls} />
          ))}
        </fieldset>
      )}
      <p class="unseen" role="status" aria-live={controls.live && !run.automatic.value ? 'polite' : 'off'}>
        {refusal.atMove === view.moves && `${refusal.words}. `}
        {positionWords(view)}
      </p>
      <p class="unseen">{aheadWords(view)}</p>
    </div>
  );
}

/** For the end screen. */
export function Summary({ view: { ending, moves, par } }: { view: DashView }): JSX.Element | null {
  if (ending !== 'won' || par === null) return null;
  const stars = starsFor(moves, par);
  const goal =
    stars === 1
      ? t('{moves, plural, one {{moves} move earns} other {{moves} moves earn}} two stars.', {
          moves: par + TWO_STAR_MARGIN,
        })
      : t('{par} would earn all three.', { par });
  return (
    <div class="star-summary">
      <Stars count={stars} size={46} />
      <p class="muted">{stars === MOST_STARS ? t('No play is shorter.') : goal}</p>
    </div>
  );
}
