import { Ghost } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { beats, type Measure, SCORE } from '../../core/measures.ts';
import type { Playback } from '../../engine/playback.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Recorder } from '../../runs/run.ts';
import { GameDisplay } from '../../ui/game-display.tsx';
import { rich, t } from '../../ui/text.ts';
import './rival.css';

interface RivalFieldProps {
  ghost: Playback;
  screen: Screen;
  name: string | null;
  measure: Measure | null;
}

/** The ghost's own field, for the games that cannot draw it on the player's. */
export function RivalField({ ghost, screen, name, measure }: RivalFieldProps): JSX.Element {
  const goal = ghost.whole.status().value;
  // A time or a count of moves says nothing until it is final, so the one to beat is shown from the start.
  const figure =
    measure?.best === 'lowest' && goal !== null ? measure.format(goal) : SCORE.format(ghost.status.value.score);
  const presentation = useMemo(() => screen.open(ghost, null), [screen, ghost]);
  return (
    <aside class="rival" aria-label={t('The ghost')}>
      <div class="rival-picture">
        <GameDisplay bare source={ghost} presentation={presentation} />
      </div>
      <p>
        <Ghost size={18} aria-hidden="true" /> <bdi>{name ?? t('the ghost')}</bdi> <b>{t(figure)}</b>
      </p>
    </aside>
  );
}

export type RaceOutcome = 'won' | 'beaten' | 'drawn';

export function raceOutcome(mine: number | null, ghost: Recorder, measure: Measure): RaceOutcome {
  const theirs = ghost.status().value;
  if (mine === theirs) return 'drawn';
  return mine !== null && (theirs === null || beats(mine, theirs, measure)) ? 'won' : 'beaten';
}

interface RaceResultProps {
  ghost: Recorder;
  name: string | null;
  value: number | null;
  measure: Measure;
}

export function RaceResult({ ghost, name, value, measure }: RaceResultProps): JSX.Element {
  const theirs = ghost.status().value;
  const values = {
    outcome: raceOutcome(value, ghost, measure),
    name: name ?? t('the ghost'),
    result: theirs === null ? 'none' : t(measure.format(theirs)),
    assisted: String(ghost.assists.size > 0),
  };
  return (
    <p class="race-result">
      <Ghost size={18} aria-hidden="true" />{' '}
      {rich(
        '{outcome, select, won {You beat <bdi>{name}</bdi>} beaten {Beaten by <bdi>{name}</bdi>} other {A draw with <bdi>{name}</bdi>}}{result, select, none {} other {: {result}}}{assisted, select, true {, assisted} other {}}',
        values,
      )}
    </p>
  );
}
