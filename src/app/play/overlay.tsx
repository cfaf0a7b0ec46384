import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../ui/text.ts';
import { downloadReplay } from '../replays/download.ts';
import { EndScreen } from './end-screen.tsx';
import { usePlayedOut } from './outro.ts';
import { Panel } from './panel.tsx';
import { PauseMenu } from './pause-menu.tsx';
import type { Session } from './session.ts';

interface OverlayProps {
  session: Session;
  back: string;
}

/** The pause menu, and the end screen once the ending has played out. */
export function Overlay(props: OverlayProps): JSX.Element | null {
  const { session } = props;
  const finished = useComputed(() => session.driver.status.value.outcome !== 'playing').value;
  const playedOut = usePlayedOut(finished, session.page.screen.outro(session.driver.status.peek()));
  if (playedOut) {
    return (
      <Panel key="end" label={t('End of the run')}>
        <EndScreen {...props} />
      </Panel>
    );
  }
  if (!session.driver.paused.value) return null;
  const count = session.countIn.count.value;
  if (count > 0) {
    return (
      <p class="count-in" role="status">
        {count}
      </p>
    );
  }
  return (
    <PauseMenu
      game={session.page.manifest.id}
      back={props.back}
      howToPlay={() => session.page.screen.howToPlay(session.page.mode.id)}
      onResume={() => session.resume()}
      onRestart={() => session.restart()}
      onDownload={() => downloadReplay(session.driver.run.replay())}
    />
  );
}
