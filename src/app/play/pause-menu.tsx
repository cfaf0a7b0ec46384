import { CircleHelp, Download, LogOut, Play, RotateCcw, Settings } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { effectsVolume, musicVolume } from '../../engine/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { SettingControl } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { addressOf } from '../route.ts';
import { Panel } from './panel.tsx';

interface PauseMenuProps {
  game: string;
  back: string;
  howToPlay(): ComponentChildren;
  onResume(): void;
  onRestart(): void;
  onDownload(): void;
}

export function PauseMenu({ game, back, howToPlay, onResume, onRestart, onDownload }: PauseMenuProps): JSX.Element {
  const explain = (): unknown =>
    showDialog((finish) => (
      <Dialog title={t('How to play')} onClose={finish}>
        <div class="prose">{howToPlay()}</div>
        <Button onClick={finish}>{t('Close')}</Button>
      </Dialog>
    ));
  return (
    <Panel label={t('Paused')}>
      <div class="overlay-head">
        <h2>{t('Paused')}</h2>
        <SettingControl setting={musicVolume} />
        <SettingControl setting={effectsVolume} />
      </div>
      <div class="overlay-buttons">
        <Button kind="primary" icon={Play} onClick={onResume}>
          {t('Resume')}
        </Button>
        <Button icon={RotateCcw} onClick={onRestart}>
          {t('New game')}
        </Button>
        <Button icon={CircleHelp} onClick={explain}>
          {t('How to play')}
        </Button>
        <Button icon={Settings} href={addressOf(['settings'], { game, from: 'pause' })}>
          {t('Settings')}
        </Button>
        <Button icon={Download} onClick={onDownload}>
          {t('Download')}
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          {t('Leave')}
        </Button>
      </div>
    </Panel>
  );
}
