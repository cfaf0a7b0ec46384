import { Download, Ghost, GraduationCap, Joystick, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Message, msg } from '../../core/message.ts';
import { Playback } from '../../engine/playback.ts';
import type { Presentation, Screen } from '../../engine/screen.ts';
import { Button } from '../../ui/button.tsx';
import { useTitle } from '../../ui/document-title.ts';
import { GameDisplay } from '../../ui/game-display.tsx';
import { t } from '../../ui/text.ts';
import { shareChallenge } from '../challenge/share.ts';
import { loadScreen, manifestAndMode, themeOf } from '../games.ts';
import { TopBar } from '../pages/top-bar.tsx';
import { takeOverAddress } from '../play/address.ts';
import { addressOf } from '../route.ts';
import { downloadReplay } from './download.ts';
import { PractiseButton } from './practise-button.tsx';
import { Transport } from './transport.tsx';
import { findWatchable, serverEntryOf, type Watchable } from './watchable.ts';
import './viewer.css';

function TryFromHere({ playback, id }: { playback: Playback; id: string }): JSX.Element {
  const { timeline } = playback;
  return (
    <Button
      class="transport-try"
      icon={Joystick}
      disabled={playback.status.value.outcome !== 'playing'}
      href={takeOverAddress(id, playback.whole, timeline.run.inputCount, timeline.run.ticks)}
    >
      {t('Try from here')}
    </Button>
  );
}

function Ending({ playback }: { playback: Playback }): JSX.Element | null {
  if (!playback.atEnd) return null;
  return (
    <p class="viewer-ending" role="status">
      {t(playback.whole.status().message ?? msg('The run was not finished.'))}
    </p>
  );
}

function Viewer({
  playback,
  screen,
  presentation,
  title,
  back,
  id,
}: {
  id: string;
  playback: Playback;
  screen: Screen;
  presentation: Presentation;
  title: Message | undefined;
  back: string;
}): JSX.Element {
  const { whole } = playback;
  const { manifest, mode } = manifestAndMode(whole.game.id, whole.config.mode);
  useTitle(t('Replay of {game}', { game: manifest.title }));
  return (
    <main class="fullscreen viewer" {...themeOf(manifest.id)}>
      <TopBar
        game={t('{game} replay', { game: manifest.title })}
        title={t(title ?? mode.title)}
        back={back}
        assisted={whole.assists.size > 0}
      >
        <PractiseButton kind="quiet" screen={screen} position={() => playback.timeline.run} />
        <Button kind="quiet" icon={GraduationCap} label={t('Review')} href={addressOf(['replays', id, 'review'])} />
        <Button kind="quiet" icon={Ghost} label={t('Race')} href={addressOf([manifest.id, mode.id], { rival: id })} />
        <Button
          kind="quiet"
          icon={Share2}
          label={t('Share')}
          onClick={() => shareChallenge(whole, undefined, serverEntryOf(id))}
        />
        <Button kind="quiet" icon={Download} label={t('Download')} onClick={() => downloadReplay(whole.replay())} />
      </TopBar>
      <div class="viewer-picture">
        <GameDisplay source={playback} presentation={presentation} />
        <Ending playback={playback} />
      </div>
      <Transport playback={playback}>
        <TryFromHere playback={playback} id={id} />
      </Transport>
    </main>
  );
}

export async function viewerOf({ id, run, title }: Watchable, back: string): Promise<JSX.Element> {
  const screen = await loadScreen(run.game.id);
  const playback = new Playback(run);
  return (
    <Viewer
      id={id}
      playback={playback}
      screen={screen}
      presentation={screen.open(playback, null)}
      title={title}
      back={back}
    />
  );
}

export async function viewerPage(id: string): Promise<JSX.Element> {
  const watchable = await findWatchable(id);
  return viewerOf(watchable, watchable.back ?? '#/replays');
}
