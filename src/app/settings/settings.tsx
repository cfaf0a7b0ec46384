import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Cabinet } from '../../stage/cabinet.ts';
import { keymapOf } from '../../stage/input/actions.ts';
import { effectsVolume, motion, musicVolume, patterns } from '../../stage/settings.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { Choices, SettingControl } from '../../stage/widgets/fields.tsx';
import { Problem, Spinner, useLoaded } from '../../stage/widgets/states.tsx';
import { cabinets, findCabinet } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf, replaceAddress, route } from '../route.ts';
import { Bindings } from './bindings.tsx';
import { Offline, YourData } from './this-device.tsx';

const SECTIONS = [
  { title: 'Sound', settings: [musicVolume, effectsVolume] },
  { title: 'Display', settings: [motion, patterns] },
];

function GameSettings({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const { value, error } = useLoaded(() => cabinet.screen(), []);
  if (error) return <Problem title={`${cabinet.title} cannot be loaded`} error={error} />;
  if (!value) return <Spinner label="Loading" />;
  const { screen } = value;
  return (
    <>
      {screen.settings?.map((setting) => (
        <SettingControl key={setting.key} setting={setting} />
      ))}
      <Bindings keymap={keymapOf(cabinet.id, screen)} settings={screen.settings ?? []} />
    </>
  );
}

export function Settings({ params }: { params: URLSearchParams }): JSX.Element {
  const cabinet = findCabinet(route.value.params.get('game') ?? '') ?? cabinets[0];
  const setGame = (game: string): void =>
    replaceAddress(addressOf(['settings'], { ...Object.fromEntries(params), game }));
  return (
    <Shell title="Settings">
      <div class="page">
        <header class="page-head">
          <h1>Settings</h1>
          {params.get('from') === 'pause' && (
            <Button kind="primary" icon={Play} onClick={() => history.back()}>
              Back to the game
            </Button>
          )}
        </header>
        <div class="columns settings-general">
          {SECTIONS.map(({ title, settings }) => (
            <section key={title} class="panel stack">
              <h2>{title}</h2>
              {settings.map((setting) => (
                <SettingControl key={setting.key} setting={setting} />
              ))}
            </section>
          ))}
        </div>
        <section class="panel stack" data-game={cabinet.id}>
          <h2>Controls</h2>
          <Choices
            label="Game"
            value={cabinet.id}
            onChange={setGame}
            choices={cabinets.map(({ id, title }) => ({ value: id, label: title }))}
          />
          <GameSettings key={cabinet.id} cabinet={cabinet} />
        </section>
        <div class="columns settings-general">
          <YourData />
          <Offline />
        </div>
      </div>
    </Shell>
  );
}
