import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Manifest } from '../../core/manifest.ts';
import { Playback } from '../../engine/playback.ts';
import type { Presentation } from '../../engine/screen.ts';
import { loadReplay } from '../../runs/load.ts';
import { GameDisplay } from '../../ui/game-display.tsx';
import { loadScreen } from '../games.ts';

const REST_BETWEEN_SHOWINGS_MS = 2500;

function Demo({
  playback,
  presentation,
  from,
}: {
  playback: Playback;
  presentation: Presentation;
  from: number;
}): JSX.Element {
  useEffect(
    () =>
      effect(() => {
        if (playback.playing.value) return undefined;
        const timer = setTimeout(() => {
          playback.seek(from);
          playback.toggle();
        }, REST_BETWEEN_SHOWINGS_MS);
        return () => clearTimeout(timer);
      }),
    [playback, from],
  );
  return <GameDisplay bare source={playback} presentation={presentation} />;
}

/** A game's recorded run, going round and round. */
export async function demoOf(manifest: Manifest): Promise<JSX.Element> {
  const screen = await loadScreen(manifest.id);
  const playback = new Playback(await loadReplay((await screen.demo.replay()).default));
  playback.seek(screen.demo.from);
  return <Demo playback={playback} presentation={screen.open(playback, null)} from={screen.demo.from} />;
}
