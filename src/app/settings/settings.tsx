import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Manifest } from '../../core/manifest.ts';
import { msg } from '../../core/message.ts';
import { keymapOf } from '../../engine/input/actions.ts';
import { effectsVolume, motion, musicVolume, patterns } from '../../engine/settings.ts';
import { findManifest, manifests } from '../../manifests.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, SettingControl } from '../../ui/fields.tsx';
import { Problem, Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { loadScreen, themeOf } from '../games.ts';
import { languageSetting } from '../language.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf, replaceAddress, route } from '../route.ts';
import { Bindings } from './bindings.tsx';
import { Offline, YourData } from './this-device.tsx';

const SECTIONS = [
  { title: msg('Sound'), settings: [musicVolume, effectsVolume] },
  { title: msg('Display'), settings: [languageSetting, motion, patterns] },
];

function GameSettings({ manifest }: { manifest: Manifest }): JSX.Element {
  const { value: screen, error } = useLoaded(() => loadScreen(manifest.id), []);
  if (error) return <Problem title={t('{game} cannot be loaded', { game: manifest.title })} error={error} />;
  if (!screen) return <Spinner label={t('Loading')} />;
  return (
    <>
      {screen.settings?.map((setting) => (
        <SettingControl key={setting.key} setting={setting} />
      ))}
      <Bindings keymap={keymapOf(manifest.id, screen)} settings={screen.settings ?? []} />
    </>
  );
}

export function Settings({ params }: { params: URLSearchParams }): JSX.Element {
  const manifest = findManifest(route.value.params.get('game') ?? '') ?? manifests[0];
  const setGame = (game: string): void =>
    replaceAddress(addressOf(['settings'], { ...Object.fromEntries(params), game }));
  return (
    <Shell title={t('Settings')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Settings')}</h1>
          {params.get('from') === 'pause' && (
            <Button kind="primary" icon={Play} onClick={() => history.back()}>
              {t('Back to the game')}
            </Button>
          )}
        </header>
        <div class="columns settings-general">
          {SECTIONS.map(({ title, settings }) => (
            <section key={title.id} class="panel stack">
              <h2>{t(title)}</h2>
              {settings.map((setting) => (
                <SettingControl key={setting.key} setting={setting} />
              ))}
            </section>
          ))}
        </div>
        <section class="panel stack" {...themeOf(manifest.id)}>
          <h2>{t('Controls')}</h2>
          <Choices
            label={t('Game')}
            value={manifest.id}
            onChange={setGame}
            choices={manifests.map(({ id, title }) => ({ value: id, label: title }))}
          />
          <GameSettings key={manifest.id} manifest={manifest} />
        </section>
        <div class="columns settings-general">
          <YourData />
          <Offline />
        </div>
      </div>
    </Shell>
  );
}
