import { useComputed } from '@preact/signals';
import { CircleHelp, Download, LogOut, Play, RotateCcw, Settings } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { effectsVolume, musicVolume } from '../../engine/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { SettingControl } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { downloadReplay } from '../replays/download.ts';
import { addressOf } from '../route.ts';
import { EndScreen } from './end-screen.tsx';
import { usePlayedOut } from './outro.ts';
import type { Session } from './session.ts';

interface OverlayProps {
  session: Session;
  back: string;
}

/** A panel over the game. It leaves the top bar in reach, and puts the focus on its main button, for Enter. */
function Panel({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    panel.current?.querySelector<HTMLElement>('.button-primary')?.focus();
    return () => {
      if (before instanceof HTMLElement && before.closest('.game-display')) before.focus();
    };
  }, []);
  return (
    <div class="overlay">
      <div ref={panel} class="overlay-panel panel" role="dialog" aria-label={label}>
        {children}
      </div>
    </div>
  );
}

function PauseMenu({ session, back }: OverlayProps): JSX.Element {
  const explain = (): unknown =>
    showDialog((finish) => (
      <Dialog title={t('How to play')} onClose={finish}>
        <div class="prose">{session.page.screen.howToPlay()}</div>
        <Button onClick={finish}>{t('Close')}</Button>
      </Dialog>
    ));
  return (
    <>
      <div class="overlay-head">
        <h2>{t('Paused')}</h2>
        <SettingControl setting={musicVolume} />
        <SettingControl setting={effectsVolume} />
      </div>
      <div class="overlay-buttons">
        <Button kind="primary" icon={Play} onClick={() => session.resume()}>
          {t('Resume')}
        </Button>
        <Button icon={RotateCcw} onClick={() => session.restart()}>
          {t('New game')}
        </Button>
        <Button icon={CircleHelp} onClick={explain}>
          {t('How to play')}
        </Button>
        <Button icon={Settings} href={addressOf(['settings'], { game: session.page.manifest.id, from: 'pause' })}>
          {t('Settings')}
        </Button>
        <Button icon={Download} onClick={() => downloadReplay(session.driver.run.replay())}>
          {t('Download')}
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          {t('Leave')}
        </Button>
      </div>
    </>
  );
}

/** The pause menu, and the end screen once the ending has played out. */
export function Overlay(props: OverlayProps): JSX.Element | null {
  const { session } = props;
  const finished = useComputed(() => session.driver.status.value.outcome !== 'playing').value;
  const playedOut = usePlayedOut(session, finished);
  if (playedOut) {
    return (
      <Panel key="end" label={t('End of the run')}>
        <EndScreen {...props} />
      </Panel>
    );
  }
  if (!session.driver.paused.value) return null;
  return (
    <Panel key="pause" label={t('Paused')}>
      <PauseMenu {...props} />
    </Panel>
  );
}
