// A run that is said to be of a given level.
import type { Logic } from '../core/manifest.ts';
import { msg } from '../core/message.ts';
import { type LevelFile, levelConfig } from '../formats/level-file.ts';
import type { OpenedReplay } from '../formats/replay.ts';
import { mismatch, playReplay } from './load.ts';
import type { Recorder } from './run.ts';

type Position = Pick<LevelFile, 'game' | 'level' | 'seed'>;

/** Plays a replay to its end. Throws, before any of it is played, unless it is of that level and deal. */
export function playOnLevel({ game, solver }: Logic, { level, seed }: Position, replay: OpenedReplay): Recorder {
  if (replay.game !== game.id) mismatch(msg('The replay is of another game.'));
  return playReplay(game, replay, (run) => {
    if (JSON.stringify(run.config) !== JSON.stringify(game.parseConfig(levelConfig(level))))
      mismatch(msg('The replay is of another level.'));
    if (run.seed !== seed && !solver?.ignoresSeed) mismatch(msg('The replay is of another deal of this level.'));
  });
}
