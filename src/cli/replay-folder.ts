import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, RecadeError } from '../core/errors.ts';
import { fileStem } from '../core/words.ts';
import { formatMatch, type MatchReplay } from '../formats/match.ts';
import { formatReplay, type Replay } from '../formats/replay.ts';

/** Saves a run or a match under a file name made from `name`, never over another file. Returns the path. */
export async function writeReplay(folder: string, name: string, replay: Replay | MatchReplay): Promise<string> {
  const [kind, text] =
    replay.format === 'recade-match' ? ['match', formatMatch(replay)] : ['replay', formatReplay(replay)];
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${replay.game}-${fileStem(name)}${copy > 1 ? `-${copy}` : ''}.${kind}.json`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(path, text, { flag: 'wx' });
      return path;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST' && syscall === 'open') continue;
      throw new RecadeError('bad-argument', `Cannot write a replay into the folder ${folder}: ${messageOf(error)}.`);
    }
  }
}
