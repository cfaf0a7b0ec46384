import { RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../../core/game.ts';
import { SKIES } from '../../../../engine/neon/palette.ts';
import { Playback } from '../../../../engine/playback.ts';
import type { ShownRun } from '../../../../engine/screen.ts';
import { levelConfig } from '../../../../formats/level-file.ts';
import { Recorder } from '../../../../runs/run.ts';
import { Button } from '../../../../ui/button.tsx';
import { GameDisplay } from '../../../../ui/game-display.tsx';
import { t } from '../../../../ui/text.ts';
import { dash } from '../../rules/game.ts';
import type { Level } from '../../rules/track.ts';
import { present } from '../presentation.tsx';
import type { DashTypes } from '../types.ts';

const SPEED = 1.3;

function playbackOf(level: Level, play: string): Playback {
  const run = Recorder.start(dash as Game, levelConfig(level), '');
  for (const move of play) if (run.apply(move)) break;
  const playback = new Playback(run);
  playback.speed.value = SPEED;
  return playback;
}

/** Plays a play on the real scene, as far as the rules let it go. */
export function Preview({ level, play, caption }: { level: Level; play: string; caption: string }): JSX.Element {
  const playback = useMemo(() => playbackOf(level, play), [level, play]);
  // A level's own sky would change with every tile painted.
  const presentation = useMemo(() => present(playback as ShownRun as ShownRun<DashTypes>, null, SKIES[0]), [playback]);
  const again = (): void => {
    playback.seek(0);
    playback.playing.value = true;
  };
  return (
    <div class="dash-preview" data-position={playback.position.value}>
      <GameDisplay bare source={playback} presentation={presentation} />
      <span class="badge">{caption}</span>
      <Button icon={RotateCw} label={t('Show it again')} disabled={play === ''} onClick={again} />
    </div>
  );
}
