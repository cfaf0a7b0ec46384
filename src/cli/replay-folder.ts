import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, RecadeError } from '../core/errors.ts';
import { fileStem } from '../core/words.ts';
import { formatReplay, type Replay } from '../formats/replay.ts';

/** Saves a replay under a file name made from `name`, never over another file. Returns the path. */
export async function writeReplay(folder: string, name: string, replay: Replay): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${replay.game}-${fileStem(name)}${copy > 1 ? `-${copy}` : ''}.replay.json`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(path, formatReplay(replay), { flag: 'wx' });
      return path;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST' && syscall === 'open') continue;
      throw new RecadeError('bad-argument', `Cannot write a replay into the folder ${folder}: ${messageOf(error)}.`);
    }
  }
}
