import type { Signal } from '@preact/signals';
import { Camera, Download, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modulo } from '../../../core/maths.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Slider } from '../../../ui/fields.tsx';
import { t } from '../../../ui/text.ts';
import type { PepseConfig } from '../rules/config.ts';
import { savePicture, sharePlace } from './sharing.ts';
import type { PictureSettings } from './types.ts';

const HOURS = 24;

interface PictureModeProps {
  seed: string;
  picture: Signal<PictureSettings>;
  /** Readies the run, and gives the place that it has come to and the time since a noon. */
  onOpen(): { here: PepseConfig; days: number };
}

/** The button, and the bar that takes the place of all the numbers. The hour changes only the picture. */
export function PictureMode({ seed, picture, onOpen }: PictureModeProps): JSX.Element {
  const [here, setHere] = useState<PepseConfig>();
  const open = (): void => {
    const { here: place, days } = onOpen();
    setHere(place);
    picture.value = { days };
  };
  const close = (): void => {
    picture.value = null;
  };
  const days = picture.value?.days;
  return (
    <>
      <Button keepsFocus icon={Camera} label={t('Picture mode')} onClick={open} />
      {here && days !== undefined && (
        <Dialog title={t('Picture mode')} onClose={close}>
          <div class="pepse-picture">
            <Slider
              label={t('Hour')}
              least={0}
              most={HOURS - 0.25}
              step={0.25}
              value={modulo(Math.round((days + 0.5) * HOURS * 4) / 4, HOURS)}
              format={(hour) =>
                t('{hours}:{minutes, number, ::00}', { hours: Math.floor(hour), minutes: (hour % 1) * 60 })
              }
              onChange={(hour) => {
                picture.value = { days: hour / HOURS - 0.5 };
              }}
            />
            <div class="pepse-row">
              <Button icon={Link} label={t('Link to this place')} onClick={() => sharePlace(here, seed)} />
              <Button onClick={close}>{t('Close')}</Button>
              <Button kind="primary" icon={Download} onClick={() => savePicture(seed)}>
                {t('Save')}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
