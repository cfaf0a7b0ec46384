import type { Deal } from '../bots/bot-run.ts';
import { RecadeError } from '../core/errors.ts';
import type { Logic } from '../core/manifest.ts';
import { levelConfig } from '../formats/level-file.ts';
import { levelsIn } from '../runs/solve.ts';

/** A level's first game is on its own seed, and any further ones on the arena's. */
export function dealsOfLevels(bytes: Uint8Array, logic: Logic, seeds: readonly string[]): Deal[] {
  if (!logic.solver) throw new RecadeError('bad-argument', `${logic.game.id} has no levels.`);
  return levelsIn(bytes, [logic]).flatMap((file) => {
    if ('damage' in file) throw new RecadeError('damaged', file.damage);
    const config = levelConfig(file.level);
    return [file.seed, ...seeds.slice(1)].map((seed) => ({ config, seed, level: file.name }));
  });
}
