import type { Signal } from '@preact/signals';
import { Camera, Dices, Link, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fileStem } from '../../../core/words.ts';
import { MOST_SEED_CHARACTERS } from '../../../formats/limits.ts';
import { modeOf } from '../../../manifests.ts';
import { freshSeed } from '../../../runs/fresh-seed.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { Slider } from '../../../ui/fields.tsx';
import { showLink } from '../../../ui/link-dialog.tsx';
import { notifyProblem } from '../../../ui/toast.tsx';
import { PARAMETERS, type Parameter, type PepseConfig, parseConfig } from '../rules/config.ts';
import { start } from '../rules/state.ts';
import { addressOfPlace, goToPlace, PARAMETER_NAMES } from './places.ts';
import type { Preview } from './types.ts';

const LABELS: Record<Parameter, string> = {
  hillHeight: 'Hill height',
  treeDensity: 'Tree density',
  treeHeight: 'Tree height',
  crownSize: 'Crown size',
  leafSize: 'Leaf size',
  leafDensity: 'Leaf density',
  dayLength: 'Length of day',
};

interface WorldPanelProps {
  /** The place that the walk has come to. */
  here: PepseConfig;
  seed: string;
  preview: Signal<Preview>;
  onClose(): void;
}

function savePicture(seed: string): void {
  document.querySelector<HTMLCanvasElement>('.game-display-picture canvas')?.toBlob((picture) => {
    if (picture) download(`pepse-${fileStem(seed)}.png`, picture);
    else notifyProblem('This browser would not make the picture.');
  });
}

/** Changes show at once behind the panel. The walk itself stays as it was unless the player goes there. */
export function WorldPanel({ here, seed: walkedSeed, preview, onClose }: WorldPanelProps): JSX.Element {
  const [seed, setSeed] = useState(walkedSeed);
  const [world, setWorld] = useState(here.world);
  const config = { ...here, world };
  const address = addressOfPlace(config, seed);
  const changed = address !== addressOfPlace(here, walkedSeed);
  useLayoutEffect(() => {
    preview.value = { changed: changed ? start(config, seed, modeOf('pepse', config.mode).rules) : null };
    return () => {
      preview.value = null;
    };
  }, [address]);
  const share = (): void =>
    showLink(
      'A link to this place',
      'It opens this world at the nearest clearing.',
      new URL(address, location.href).href,
    );
  return (
    <Dialog title="World" onClose={onClose}>
      <div class="pepse-world">
        <div class="pepse-row">
          <Button icon={Dices} label="Roll a seed" onClick={() => setSeed(freshSeed())} />
          <input
            class="text-input"
            aria-label="Seed"
            placeholder="Seed"
            autocapitalize="off"
            spellcheck={false}
            maxLength={MOST_SEED_CHARACTERS}
            value={seed}
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          />
          <Button icon={Undo2} label="Reset the sliders" onClick={() => setWorld(parseConfig({}).world)} />
        </div>
        {PARAMETER_NAMES.map((name) => (
          <Slider
            key={name}
            label={LABELS[name]}
            least={PARAMETERS[name].least}
            most={PARAMETERS[name].most}
            step={5}
            value={world[name]}
            format={(value) => (name === 'dayLength' ? `${value} s` : `${value}%`)}
            onChange={(value) => setWorld({ ...world, [name]: value })}
          />
        ))}
      </div>
      <div class="pepse-row">
        <Button icon={Link} label="Link to this place" onClick={share} />
        <Button icon={Camera} label="Save a picture" onClick={() => savePicture(seed)} />
        <Button onClick={onClose}>{changed ? 'Cancel' : 'Close'}</Button>
        <Button kind="primary" disabled={!changed} onClick={() => goToPlace(config, seed)}>
          Go there
        </Button>
      </div>
    </Dialog>
  );
}
