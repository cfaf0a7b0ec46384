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

/** The ghost's own field, for the games that cannot draw it on the player's. */
export function RivalField({ ghost, screen, name }: { ghost: Playback; screen: Screen; name: string }): JSX.Element {
  const presentation = useMemo(() => screen.open(ghost, null), [screen, ghost]);
  return (
    <aside class="rival" aria-label="The ghost">
      <div class="rival-picture">
        <Theatre bare feed={ghost} presentation={presentation} />
      </div>
      <p>
        <Ghost size={18} aria-hidden="true" /> <bdi>{name}</bdi> <b>{grouped(ghost.status.value.score)}</b>
      </p>
    </aside>
  );
}

function outcomeOf(mine: number | null, theirs: number | null, measure: Measure): string {
  if (mine === theirs) return 'A draw with';
  return mine !== null && (theirs === null || beats(mine, theirs, measure)) ? 'You beat' : 'Beaten by';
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
      <Ghost size={18} aria-hidden="true" /> {outcomeOf(value, theirs, measure)} <bdi>{rival.name}</bdi>
      {theirs !== null && `: ${measure.format(theirs)}`}
      {rival.run.assists.size > 0 && ', assisted'}
    </p>
  );
}
