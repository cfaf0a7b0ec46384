import type { ReadyAssignment } from '../../../classes/assignment.ts';
import { msg } from '../../../core/message.ts';
import { levelFile } from '../../../formats/level-file.ts';
import { packFile } from '../../../formats/pack.ts';

/** In the first three the longest hop is best. In all the others it misses par. */
const LEVELS: readonly [name: string, tiles: string, energy: number | null, target: number][] = [
  ['Long hops', '__________', null, 0],
  ['Look before you hop', '___^^_^__^^__', null, 0],
  ['Out of breath', '____^__^__', 3, 0],
  ['Short is quick', '_*_*__*__^_', 3, 0],
  ['Which portal?', '_*^*__*_____', 3, 0],
  ['Save some', '_*^*__*_____*__', 4, 0],
  ['Free ride', '_*_*__*__^___*__*___', 3, 0],
  ['Arrive with two', '______^^_____*____', 5, 2],
  ['Work backwards', '____*^*^_*__^_*_^^___*^_', 6, 0],
  ['Make a table', '____^__^_*__^_^_^_^*__*_^__', 4, 1],
];

const levels = LEVELS.map(([name, tiles, energy, target]) => levelFile('dash', name, { tiles, energy, target }));

export const ASSIGNMENTS: readonly ReadyAssignment[] = [
  {
    title: msg('When greed fails'),
    teaches: msg('The best step is not always the start of the best route. Ten levels lead to working backwards.'),
    task: { kind: 'pack', pack: packFile('dash', 'When greed fails', '', levels), pars: [] },
    allowed: { hint: false, auto: false, undo: true },
  },
];
