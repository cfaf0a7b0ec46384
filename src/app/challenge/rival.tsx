import { Ghost } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../core/words.ts';
import type { Recorder } from '../../runs/run.ts';
import type { Measure } from '../../stage/cabinet.ts';
import type { Playback } from '../../stage/playback.ts';
import type { Screen } from '../../stage/screen.ts';
import { Theatre } from '../../stage/theatre.tsx';
import { beats } from '../device/results.ts';
import './rival.css';

export interface Rival {
  run: Recorder;
  name: string;
}

interface RivalFieldProps {
  ghost: Playback;
  screen: Screen;
  name: string;
  measure: Measure | null;
}

/** The ghost's own field, for the games that cannot draw it on the player's. */
export function RivalField({ ghost, screen, name, measure }: RivalFieldProps): JSX.Element {
  const goal = ghost.whole.status().value;
  // A time or a count of moves says nothing until it is final, so the one to beat is shown from the start.
  const figure = measure?.best === 'lowest' && goal !== null ? measure.format(goal) : grouped(ghost.status.value.score);
  const presentation = useMemo(() => screen.open(ghost, null), [screen, ghost]);
  return (
    <aside class="rival" aria-label="The ghost">
      <div class="rival-picture">
        <Theatre bare feed={ghost} presentation={presentation} />
      </div>
      <p>
        <Ghost size={18} aria-hidden="true" /> <bdi>{name}</bdi> <b>{figure}</b>
      </p>
    </aside>
  );
}

export type RaceOutcome = 'won' | 'beaten' | 'drawn';

const WORDS: Record<RaceOutcome, string> = { won: 'You beat', beaten: 'Beaten by', drawn: 'A draw with' };

export function raceOutcome(mine: number | null, rival: Rival, measure: Measure): RaceOutcome {
  const theirs = rival.run.status().value;
  if (mine === theirs) return 'drawn';
  return mine !== null && (theirs === null || beats(mine, theirs, measure)) ? 'won' : 'beaten';
}

export function RaceResult({
  rival,
  value,
  measure,
}: {
  rival: Rival;
  value: number | null;
  measure: Measure;
}): JSX.Element {
  const theirs = rival.run.status().value;
  return (
    <p class="race-result">
      <Ghost size={18} aria-hidden="true" /> {WORDS[raceOutcome(value, rival, measure)]} <bdi>{rival.name}</bdi>
      {theirs !== null && `: ${measure.format(theirs)}`}
      {rival.run.assists.size > 0 && ', assisted'}
    </p>
  );
}
