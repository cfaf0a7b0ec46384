import { LayoutGrid, Play, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cabinet } from '../../stage/cabinet.ts';
import { reducedMotion } from '../../stage/settings.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { useLoaded } from '../../stage/widgets/states.tsx';
import { TodayButton } from '../challenge/today-button.tsx';
import { cabinets, homeOf } from '../games.ts';
import { lastMode } from '../last-mode.ts';
import { addressOf } from '../route.ts';
import { useBest } from './bests.ts';
import { Poster } from './poster.tsx';
import { Shell } from './shell.tsx';
import './home.css';

function Alive({ cabinet }: { cabinet: Cabinet }): JSX.Element | null {
  const { value } = useLoaded(() => import('./demo.tsx').then(({ demoOf }) => demoOf(cabinet)), [cabinet]);
  return value ?? null;
}

function Card({
  cabinet,
  alive,
  onAlive,
}: {
  cabinet: Cabinet;
  alive: boolean;
  onAlive(alive: boolean): void;
}): JSX.Element {
  const { mode } = homeOf(cabinet.id, lastMode(cabinet).value);
  const best = useBest(cabinet, mode);
  return (
    <li
      class="card"
      data-game={cabinet.id}
      onPointerEnter={({ pointerType }) => onAlive(pointerType === 'mouse')}
      onPointerLeave={() => onAlive(false)}
      onFocusIn={({ target }) => (target as Element).matches(':focus-visible') && onAlive(true)}
      onFocusOut={() => onAlive(false)}
    >
      <div class="card-picture">
        <Poster cabinet={cabinet} />
        {alive && !reducedMotion.value && <Alive cabinet={cabinet} />}
        {best && (
          <p class="badge card-best">
            <Trophy size={14} aria-hidden="true" /> <span class="unseen">Personal best in</span> {mode.title} {best}
          </p>
        )}
        <TodayButton cabinet={cabinet} />
      </div>
      <div class="card-words">
        <h2>{cabinet.title}</h2>
        <p>{cabinet.tagline}</p>
      </div>
      <Button
        kind="plain"
        icon={LayoutGrid}
        label={`${cabinet.title}: modes and how to play`}
        href={addressOf([cabinet.id])}
      />
      <Button
        class="card-play"
        kind="primary"
        icon={Play}
        label={`Play ${cabinet.title}`}
        href={addressOf([cabinet.id, mode.id])}
      />
    </li>
  );
}

export function Home(): JSX.Element {
  const [alive, setAlive] = useState<Cabinet | null>(null);
  return (
    <Shell>
      <h1 class="unseen">Recade</h1>
      <ul class="cards">
        {cabinets.map((cabinet) => (
          <Card
            key={cabinet.id}
            cabinet={cabinet}
            alive={alive === cabinet}
            onAlive={(on) => setAlive(on ? cabinet : null)}
          />
        ))}
      </ul>
    </Shell>
  );
}
