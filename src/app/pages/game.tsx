import { ArrowRight, Play, SlidersHorizontal, Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Manifest, Mode } from '../../core/manifest.ts';
import { keymapOf } from '../../engine/input/actions.ts';
import type { Screen } from '../../engine/screen.ts';
import { dailyModes } from '../../ranking/daily.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, translated } from '../../ui/fields.tsx';
import { KeyCap } from '../../ui/key-cap.tsx';
import { t } from '../../ui/text.ts';
import { TodayButton } from '../challenge/today-button.tsx';
import { partnersOf } from '../games.ts';
import { addressOf } from '../route.ts';
import { services } from '../services.ts';
import { Ladder } from '../versus/ladder.tsx';
import { useBest } from './bests.ts';
import { Poster } from './poster.tsx';
import { Progress } from './progress.tsx';
import { Shell } from './shell.tsx';
import './game.css';

function ModeCard({ manifest, mode }: { manifest: Manifest; mode: Mode }): JSX.Element {
  const [options, setOptions] = useState<Record<string, string>>({});
  const best = useBest(manifest, mode, options);
  return (
    <li class="mode panel">
      <h2>{t(mode.title)}</h2>
      <p class="muted">{t(mode.blurb)}</p>
      {mode.options?.map(({ field, label, choices, initial = choices[0].value }) => (
        <Choices
          key={field}
          label={t(label)}
          choices={translated(choices)}
          value={options[field] ?? initial}
          onChange={(value) => setOptions({ ...options, [field]: value })}
        />
      ))}
      <div class="mode-foot">
        <p class={best ? 'mode-best' : 'muted'}>
          {best && <Trophy size={18} aria-label={t('Personal best')} role="img" />}
          {best ?? (mode.measure && !mode.seedIsLevel && t('No best yet'))}
        </p>
        <Button
          kind="primary"
          icon={Play}
          label={t('Play {mode}', { mode: mode.title })}
          href={addressOf([manifest.id, mode.id], options)}
        >
          {t('Play')}
        </Button>
      </div>
    </li>
  );
}

function ControlList({ manifest, screen }: { manifest: Manifest; screen: Screen }): JSX.Element {
  const keymap = keymapOf(manifest.id, screen);
  return (
    <section class="panel stack">
      <h2>{t('Controls')}</h2>
      <dl class="control-list">
        {keymap.actions.map(({ id, label }) => (
          <div key={id}>
            <dt>{t(label)}</dt>
            <dd>
              {keymap.codesOf(id).map((code) => (
                <KeyCap key={code} code={code} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{t('By touch: {how}', { how: screen.intro.touch })}</p>
      {manifest.modes.map(({ id, title }) => {
        const how = screen.ownIntros?.[id]?.touch;
        return (
          how && (
            <p key={id} class="muted">
              {t('In {mode}: {how}', { mode: title, how })}
            </p>
          )
        );
      })}
      <Button icon={SlidersHorizontal} href={addressOf(['settings'], { game: manifest.id })}>
        {t('Change controls')}
      </Button>
    </section>
  );
}

function GamePage({
  manifest,
  screen,
  menu,
}: {
  manifest: Manifest;
  screen: Screen;
  menu: ComponentChildren;
}): JSX.Element {
  // What the game's card plays comes first.
  const startsInMenu = manifest.modes[0].unlisted;
  return (
    <Shell title={manifest.title}>
      <div class="stack game-page">
        <header class="hero">
          <div class="hero-picture">
            <Poster manifest={manifest} />
          </div>
          <h1>{manifest.title}</h1>
          <p>{t(manifest.tagline)}</p>
          <div class="hero-dailies">
            {dailyModes(manifest).map((mode) => (
              <TodayButton key={mode.id} manifest={manifest} mode={mode} />
            ))}
          </div>
        </header>
        {partnersOf(manifest).map(({ id, title, tagline }) => (
          <Button key={id} icon={ArrowRight} href={addressOf([id])}>
            {t('{game}: {tagline}', { game: title, tagline })}
          </Button>
        ))}
        {startsInMenu && menu}
        <ul class="modes">
          {manifest.modes.map((mode) => !mode.unlisted && <ModeCard key={mode.id} manifest={manifest} mode={mode} />)}
        </ul>
        {screen.versus && <Ladder manifest={manifest} leadsToLobby />}
        {!startsInMenu && menu}
        <Progress manifest={manifest} />
        <div class="columns">
          <section class="panel stack">
            <h2>{t('How to play')}</h2>
            <div class="prose">{screen.howToPlay()}</div>
          </section>
          <ControlList manifest={manifest} screen={screen} />
        </div>
      </div>
    </Shell>
  );
}

/** The game's own page, or one of its further pages. Undefined if it has none of that name. */
export async function gamePage(
  manifest: Manifest,
  screen: Screen,
  name: string | undefined,
  params: URLSearchParams,
): Promise<JSX.Element | undefined> {
  if (name === undefined) {
    const Menu = await screen.menu?.();
    return <GamePage manifest={manifest} screen={screen} menu={Menu && <Menu params={params} services={services} />} />;
  }
  if (!screen.pages || !Object.hasOwn(screen.pages, name)) return undefined;
  const Further = await screen.pages[name]();
  return <Further params={params} services={services} />;
}
