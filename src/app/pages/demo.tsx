import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadRecorder } from '../../runs/load.ts';
import type { Cabinet } from '../../stage/cabinet.ts';
import { Playback } from '../../stage/playback.ts';
import type { Presentation } from '../../stage/screen.ts';
import { Theatre } from '../../stage/theatre.tsx';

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
  return <Theatre bare feed={playback} presentation={presentation} />;
}

/** A game's recorded run, going round and round. */
export async function demoOf(cabinet: Cabinet): Promise<JSX.Element> {
  const { screen } = await cabinet.screen();
  const playback = new Playback(loadRecorder((await screen.demo.replay()).default));
  playback.seek(screen.demo.from);
  return <Demo playback={playback} presentation={screen.open(playback, null)} from={screen.demo.from} />;
}
