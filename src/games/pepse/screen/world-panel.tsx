import type { Signal } from '@preact/signals';
import { Camera, Dices, Link, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Message, msg } from '../../../core/message.ts';
import { MOST_SEED_CHARACTERS } from '../../../formats/limits.ts';
import { modeOf } from '../../../manifests.ts';
import { freshSeed } from '../../../runs/fresh-seed.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Slider } from '../../../ui/fields.tsx';
import { t } from '../../../ui/text.ts';
import { PARAMETERS, type Parameter, type PepseConfig, parseConfig } from '../rules/config.ts';
import { startWalk } from '../rules/state.ts';
import { observeWalk } from '../rules/view.ts';
import { addressOfPlace, goToPlace, PARAMETER_NAMES } from './places.ts';
import { landOf } from './scenery/land.ts';
import { savePicture, sharePlace } from './sharing.ts';
import type { Preview } from './types.ts';

const LABELS: Record<Parameter, Message> = {
  hillHeight: msg('Hill height'),
  treeDensity: msg('Tree density'),
  treeHeight: msg('Tree height'),
  crownSize: msg('Crown size'),
  leafSize: msg('Leaf size'),
  leafDensity: msg('Leaf density'),
  dayLength: msg('Length of day'),
};

interface WorldPanelProps {
  /** The place that the walk has come to. */
  here: PepseConfig;
  seed: string;
  preview: Signal<Preview>;
  onClose(): void;
}

/** Changes show at once behind the panel. The walk itself stays as it was unless the player goes there. */
export function WorldPanel({ here, seed: walkedSeed, preview, onClose }: WorldPanelProps): JSX.Element {
  const [seed, setSeed] = useState(walkedSeed);
  const [world, setWorld] = useState(here.world);
  const config = { ...here, world };
  const address = addressOfPlace(config, seed);
  const changed = address !== addressOfPlace(here, walkedSeed);
  useLayoutEffect(() => {
    const view = observeWalk(startWalk(config, 'roam', seed, modeOf('pepse', 'roam').rules));
    preview.value = { changed: changed ? { land: landOf(config, seed), view } : null };
    return () => {
      preview.value = null;
    };
  }, [address]);
  return (
    <Dialog title={t('World')} onClose={onClose}>
      <div class="pepse-world">
        <div class="pepse-row">
          <Button icon={Dices} label={t('Roll a seed')} onClick={() => setSeed(freshSeed())} />
          <input
            class="text-input"
            aria-label={t('Seed')}
            placeholder={t('Seed')}
            autocapitalize="off"
            spellcheck={false}
            maxLength={MOST_SEED_CHARACTERS}
            value={seed}
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          />
          <Button icon={Undo2} label={t('Reset the sliders')} onClick={() => setWorld(parseConfig({}).world)} />
        </div>
        {PARAMETER_NAMES.map((name) => (
          <Slider
            key={name}
            label={t(LABELS[name])}
            least={PARAMETERS[name].least}
            most={PARAMETERS[name].most}
            step={5}
            value={world[name]}
            format={(value) =>
              name === 'dayLength' ? t('{seconds} s', { seconds: value }) : t('{percent}%', { percent: value })
            }
            onChange={(value) => setWorld({ ...world, [name]: value })}
          />
        ))}
      </div>
      <div class="pepse-row">
        <Button icon={Link} label={t('Link to this place')} onClick={() => sharePlace(config, seed)} />
        <Button icon={Camera} label={t('Save a picture')} onClick={() => savePicture(seed)} />
        <Button onClick={onClose}>{changed ? t('Cancel') : t('Close')}</Button>
        <Button kind="primary" disabled={!changed} onClick={() => goToPlace(config, seed)}>
          {t('Go there')}
        </Button>
      </div>
    </Dialog>
  );
}
