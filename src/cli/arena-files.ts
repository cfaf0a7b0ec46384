// What the arena reads from files: levels, and a folder of programs.
import type { Deal } from '../bots/bot-run.ts';
import { botsIn } from '../bots/folder.ts';
import { RecadeError } from '../core/errors.ts';
import type { Logic } from '../core/manifest.ts';
import { levelConfig } from '../formats/level-file.ts';
import { levelsIn } from '../runs/solve.ts';
import { causeOf } from './input.ts';
import { warn } from './output.ts';

/** A level's first game is on its own seed, and any further ones on the arena's. */
export function dealsOfLevels(bytes: Uint8Array, logic: Logic, seeds: readonly string[]): Deal[] {
  if (!logic.solver) throw new RecadeError('bad-argument', `${logic.game.id} has no levels.`);
  return levelsIn(bytes, [logic]).flatMap((file) => {
    if ('damage' in file) throw new RecadeError('damaged', file.damage);
    const config = levelConfig(file.level);
    return [file.seed, ...seeds.slice(1)].map((seed) => ({ config, seed, level: file.name }));
  });
}

/** Each program's name, by its command. */
export async function readBotFolder(folder: string): Promise<Map<string, string>> {
  const { names, others } = await botsIn(folder).catch((error: unknown) => {
    throw new RecadeError('bad-argument', `Cannot read the folder ${folder}: ${causeOf(error)}.`);
  });
  if (others.length > 0)
    warn(`Warning: these are no programs that Recade can start, and were left out: ${others.join(', ')}`);
  if (names.size === 0) throw new RecadeError('bad-argument', `${folder} holds no program.`);
  return names;
}
