import { fileStem } from '../../../core/words.ts';
import { download } from '../../../ui/download.ts';
import { showLink } from '../../../ui/link-dialog.tsx';
import { t } from '../../../ui/text.ts';
import { notifyProblem } from '../../../ui/toast.tsx';
import type { PepseConfig } from '../rules/config.ts';
import { addressOfPlace } from './places.ts';

export function savePicture(seed: string): void {
  document.querySelector<HTMLCanvasElement>('.game-display-picture canvas')?.toBlob((picture) => {
    if (picture) download(`pepse-${fileStem(seed)}.png`, picture);
    else notifyProblem(t('This browser would not make the picture.'));
  });
}

export function sharePlace(config: PepseConfig, seed: string): void {
  const text =
    config.mode === 'expedition'
      ? t('It opens an unranked expedition that starts here.')
      : t('It opens this world at the nearest clearing.');
  showLink(t('A link to this place'), text, new URL(addressOfPlace(config, seed), location.href).href);
}
