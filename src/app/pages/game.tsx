import { Play, SlidersHorizontal, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import { keymapOf } from '../../stage/input/actions.ts';
import type { PageProps, Screen } from '../../stage/screen.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { Choices } from '../../stage/widgets/fields.tsx';
import { KeyCap } from '../../stage/widgets/key-cap.tsx';
import { TodayButton } from '../challenge/today-button.tsx';
import { addressOf, useTitle } from '../route.ts';
import { services } from '../services.ts';
import { useBest } from './bests.ts';
import { Poster } from './poster.tsx';
import { Progress } from './progress.tsx';
import { Shell } from './shell.tsx';
import './game.css';

function ModeCard({ cabinet, mode }: { cabinet: Cabinet; mode: Mode }): JSX.Element {
  const [options, setOptions] = useState<Record<string, string>>({});
  const best = useBest(cabinet, mode, options);
  return (
    <li class="mode panel">
      <h2>{mode.title}</h2>
      <p class="muted">{mode.blurb}</p>
      {mode.options?.map(({ field, label, choices }) => (
        <Choices
          key={field}
          label={label}
          choices={choices}
          value={options[field] ?? choices[0].value}
          onChange={(value) => setOptions({ ...options, [field]: value })}
        />
      ))}
      <div class="mode-foot">
        <p class={best ? 'mode-best' : 'muted'}>
          {best && <Trophy size={18} aria-label="Personal best" role="img" />}
          {best ?? (mode.measure && 'No best yet')}
        </p>
        <Button
          kind="primary"
          icon={Play}
          label={`Play ${mode.title}`}
          href={addressOf([cabinet.id, mode.id], options)}
        >
          Play
        </Button>
      </div>
    </li>
  );
}

function ControlList({ cabinet, screen }: { cabinet: Cabinet; screen: Screen }): JSX.Element {
  const keymap = keymapOf(cabinet.id, screen);
  return (
    <section class="panel stack">
      <h2>Controls</h2>
      <dl class="control-list">
        {keymap.actions.map(({ id, label }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>
              {keymap.codesOf(id).map((code) => (
                <KeyCap key={code} code={code} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">By touch: {screen.intro.touch}</p>
      <Button icon={SlidersHorizontal} href={addressOf(['settings'], { game: cabinet.id })}>
        Change controls
      </Button>
    </section>
  );
}

function GamePage({ cabinet, screen, ...props }: { cabinet: Cabinet; screen: Screen } & PageProps): JSX.Element {
  const Menu = screen.menu;
  return (
    <Shell title={cabinet.title}>
      <div class="stack game-page">
        <header class="hero">
          <div class="hero-picture">
            <Poster cabinet={cabinet} />
          </div>
          <h1>{cabinet.title}</h1>
          <p>{cabinet.tagline}</p>
          <TodayButton cabinet={cabinet} />
        </header>
        {Menu && <Menu {...props} />}
        <ul class="modes">
          {cabinet.modes.map((mode) => !mode.unlisted && <ModeCard key={mode.id} cabinet={cabinet} mode={mode} />)}
        </ul>

        <Progress cabinet={cabinet} />
        <div class="columns">
          <section class="panel stack">
            <h2>How to play</h2>
            <div class="prose">{screen.howToPlay}</div>
          </section>
          <ControlList cabinet={cabinet} screen={screen} />
        </div>
      </div>
    </Shell>
  );
}

function Titled({ title, children }: { title: string; children: JSX.Element }): JSX.Element {
  useTitle(title);
  return children;
}

/** The game's own page, or one of its further pages. Undefined if it has none of that name. */
export function gamePage(
  cabinet: Cabinet,
  screen: Screen,
  name: string | undefined,
  params: URLSearchParams,
): JSX.Element | undefined {
  if (name === undefined) return <GamePage cabinet={cabinet} screen={screen} params={params} services={services} />;
  if (!screen.pages || !Object.hasOwn(screen.pages, name)) return undefined;
  const Further = screen.pages[name];
  return (
    <Titled title={`${cabinet.title} ${name}`}>
      <Further params={params} services={services} />
    </Titled>
  );
}
