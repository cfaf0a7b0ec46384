import type { ReadyAssignment } from '../../../classes/assignment.ts';
import { msg } from '../../../core/message.ts';
import { levelFile } from '../../../formats/level-file.ts';
import { packFile } from '../../../formats/pack.ts';
import { completeLevel } from '../rules/level.ts';

const SPARE_SHOTS = 2;

/** After the first two, no straight shot bursts anything. */
const LEVELS: readonly [name: string, par: number, rows: string][] = [
  ['Straight up', 1, '...rr...'],
  ['Two ways there', 1, '.rr#.... ...#... ...#.... ..##...'],
  ['Off the wall', 1, '...#.rr. ...#... ....#... ...#... ....#... ...#... ....##..'],
  ['The other wall', 1, '.rr#.... ...#... ...#.... ..##... ..##.... .###...'],
  ['Mirror twins', 2, '.rr#.rr. ...#... ...##... ...#... ...##... ...#... ..####..'],
  ['Down the corridor', 2, 'r..#.... r..#... ...#.... ...#... ...#.... ...#... ...#.... .###...'],
  ['The keyhole', 1, '...#rr#. ...#... ...#.... ...###.'],
];

const levels = LEVELS.map(([name, par, rows]) =>
  levelFile('bubbles', name, completeLevel({ rows: rows.split(' '), width: 8, shots: par + SPARE_SHOTS })),
);

export const ASSIGNMENTS: readonly ReadyAssignment[] = [
  {
    title: msg('The wall is a mirror'),
    teaches: msg(
      "A shot leaves a wall at the angle that it came in. Seven levels lead to aiming at a target's reflection.",
    ),
    task: {
      kind: 'pack',
      pack: packFile('bubbles', 'The wall is a mirror', '', levels),
      pars: LEVELS.map(([, par]) => par),
    },
    allowed: { hint: false, auto: false, undo: false },
  },
];
