import { GraduationCap, LayoutGrid, PencilRuler, Play, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Manifest } from '../../core/manifest.ts';
import { reducedMotion } from '../../engine/settings.ts';
import { manifests, modeOf } from '../../manifests.ts';
import { dailyModes } from '../../ranking/daily.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { TodayButton } from '../challenge/today-button.tsx';
import { pupilProfile } from '../device/profile.ts';
import { hasPlayed } from '../device/results.ts';
import { lastMode, partnersOf, themeOf } from '../games.ts';
import { allMessages, gameMessages } from '../language.ts';
import { CodeForm } from '../room/code-form.tsx';
import { addressOf } from '../route.ts';
import { useBest } from './bests.ts';
import { Poster } from './poster.tsx';
import { Shell } from './shell.tsx';
import './home.css';

const withCards = manifests.filter(({ sharesCardOf }) => !sharesCardOf);

function Alive({ manifest }: { manifest: Manifest }): JSX.Element | null {
  async function load(): Promise<JSX.Element | null> {
    const [{ demoOf }] = await Promise.all([import('./demo.tsx'), gameMessages(manifest.id)]);
    return demoOf(manifest);
  }
  return useLoaded(load, [manifest]).value ?? null;
}

function Assignments(): JSX.Element | null {
  const { value } = useLoaded(() => import('../class/pupil.tsx'), []);
  return value ? <value.OwnWork /> : null;
}

function WelcomeBack(): JSX.Element | null {
  async function load(): Promise<JSX.Element | null> {
    if (!(await hasPlayed())) return null;
    const [{ welcomeBack }] = await Promise.all([import('./welcome-back.tsx'), allMessages()]);
    return welcomeBack();
  }
  return useLoaded(load, []).value ?? null;
}

function Card({
  manifest,
  alive,
  onAlive,
}: {
  manifest: Manifest;
  alive: boolean;
  onAlive(alive: boolean): void;
}): JSX.Element {
  const mode = modeOf(manifest.id, lastMode(manifest).value);
  const best = useBest(manifest, mode);
  // A card has room for one daily. The game's page has them all.
  const daily = mode.daily ? mode : dailyModes(manifest).at(0);
  return (
    <li
      class="card"
      {...themeOf(manifest.id)}
      onPointerEnter={({ pointerType }) => onAlive(pointerType === 'mouse')}
      onPointerLeave={() => onAlive(false)}
      onFocusIn={({ target }) => (target as Element).matches(':focus-visible') && onAlive(true)}
      onFocusOut={() => onAlive(false)}
    >
      <div class="card-picture">
        <Poster manifest={manifest} />
        {alive && !reducedMotion.value && <Alive manifest={manifest} />}
        {best && (
          <p class="badge card-best">
            <Trophy size={14} aria-hidden="true" />{' '}
            {rich('<unseen>Personal best in</unseen> {mode} {best}', { mode: t(mode.title), best })}
          </p>
        )}
        {daily && <TodayButton manifest={manifest} mode={daily} />}
        {partnersOf(manifest).map((partner) => (
          <Button
            key={partner.id}
            class="card-partner"
            icon={Play}
            label={t('Play {game}', { game: partner.title })}
            href={addressOf([partner.id, lastMode(partner).value])}
          >
            <b>{partner.title}</b> {t(partner.tagline)}
          </Button>
        ))}
      </div>
      <div class="card-words">
        <h2>{manifest.title}</h2>
        <p>{t(manifest.tagline)}</p>
      </div>
      <Button
        kind="plain"
        icon={LayoutGrid}
        label={t('{game}: modes and how to play', { game: manifest.title })}
        href={addressOf([manifest.id])}
      />
      <Button
        class="card-play"
        kind="primary"
        icon={Play}
        label={t('Play {game}', { game: manifest.title })}
        href={addressOf([manifest.id, mode.id])}
      />
    </li>
  );
}

export function Home(): JSX.Element {
  const [alive, setAlive] = useState<Manifest | null>(null);
  return (
    <Shell>
      <h1 class="unseen">{t('Recade')}</h1>
      <CodeForm>
        <Button icon={Users} href="#/room">
          {t('Play together')}
        </Button>
      </CodeForm>
      {pupilProfile && <Assignments />}
      <WelcomeBack />
      <ul class="cards">
        {withCards.map((manifest) => (
          <Card
            key={manifest.id}
            manifest={manifest}
            alive={alive === manifest}
            onAlive={(on) => setAlive(on ? manifest : null)}
          />
        ))}
      </ul>
      {!pupilProfile && (
        <footer class="home-foot">
          <Button kind="quiet" icon={PencilRuler} href="#/designers">
            {t('Design a level')}
          </Button>
          <Button kind="quiet" icon={GraduationCap} href="#/class">
            {t('Classes')}
          </Button>
          <Button kind="quiet" href="#/host">
            {t('Console')}
          </Button>
        </footer>
      )}
    </Shell>
  );
}
