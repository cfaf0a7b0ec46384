import { useEffect, useRef } from 'preact/hooks';
import { CALM, playMusic } from '../engine/audio/music.ts';
import type { Screen, ShownRun } from '../engine/screen.ts';

/** Plays a game's song, with the layers that a run calls for. It goes on from one run to the next. */
export function useMusic(screen: Screen | undefined, run: Pick<ShownRun, 'view'> | undefined): void {
  const heard = useRef(run);
  heard.current = run;
  useEffect(() => {
    const music = screen?.music;
    return music && playMusic(music.song, () => (heard.current ? music.mood(heard.current.view.peek()) : CALM));
  }, [screen]);
}
