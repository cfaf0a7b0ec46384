import { useComputed } from '@preact/signals';
import { CircleHelp, Download, LogOut, Play, RotateCcw, Settings } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { effectsVolume, musicVolume } from '../../stage/settings.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { Dialog, showDialog } from '../../stage/widgets/dialog.tsx';
import { SettingControl } from '../../stage/widgets/fields.tsx';
import { downloadReplay } from '../replays/files.ts';
import { addressOf } from '../route.ts';
import { EndScreen } from './end-screen.tsx';
import type { Billing } from './opening.ts';
import { usePlayedOut } from './outro.ts';
import type { Session } from './session.ts';

interface CurtainProps {
  session: Session;
  billing: Billing;
  back: string;
}

/** A panel over the game. It leaves the top bar in reach, and puts the focus on its main button, for Enter. */
function Panel({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    panel.current?.querySelector<HTMLElement>('.button-primary')?.focus();
    return () => {
      if (before instanceof HTMLElement && before.closest('.theatre')) before.focus();
    };
  }, []);
  return (
    <div class="curtain">
      <div ref={panel} class="curtain-panel panel" role="dialog" aria-label={label}>
        {children}
      </div>
    </div>
  );
}

function PauseMenu({ session, billing, back }: CurtainProps): JSX.Element {
  const explain = (): unknown =>
    showDialog((finish) => (
      <Dialog title="How to play" onClose={finish}>
        <div class="prose">{billing.screen.howToPlay}</div>
        <Button onClick={finish}>Close</Button>
      </Dialog>
    ));
  return (
    <>
      <div class="curtain-head">
        <h2>Paused</h2>
        <SettingControl setting={musicVolume} />
        <SettingControl setting={effectsVolume} />
      </div>
      <div class="curtain-buttons">
        <Button kind="primary" icon={Play} onClick={() => session.resume()}>
          Resume
        </Button>
        <Button icon={RotateCcw} onClick={() => session.restart()}>
          New game
        </Button>
        <Button icon={CircleHelp} onClick={explain}>
          How to play
        </Button>
        <Button icon={Settings} href={addressOf(['settings'], { game: billing.cabinet.id, from: 'pause' })}>
          Settings
        </Button>
        <Button icon={Download} onClick={() => downloadReplay(session.run.replay())}>
          Download
        </Button>
        <Button kind="quiet" icon={LogOut} href={back}>
          Leave
        </Button>
      </div>
    </>
  );
}

/** The pause menu, and the end screen once the ending has played out. */
export function Curtain(props: CurtainProps): JSX.Element | null {
  const { session } = props;
  const finished = useComputed(() => session.status.value.outcome !== 'playing').value;
  const playedOut = usePlayedOut(session, finished);
  if (playedOut) {
    return (
      <Panel key="end" label="End of the run">
        <EndScreen {...props} />
      </Panel>
    );
  }
  if (!session.paused.value) return null;
  return (
    <Panel key="pause" label="Paused">
      <PauseMenu {...props} />
    </Panel>
  );
}
